import { type Bridge, Refusal } from "./bridge";
import { element } from "./dom";
import type { Painted } from "./protocol";

const OPAQUE = 0xff000000;

/** The canvas that shows the world: with WebGL2 where a graphics card can, and else with pixels from the CPU. */
export class WorldCanvas {
  canvas = element("canvas");
  private flat: CanvasRenderingContext2D | null = null;
  private image: ImageData | undefined;
  private framing = "";

  /** `wanted` is "webgl" to take even a slow WebGL, "cpu" to take none, or empty. */
  constructor(
    private readonly bridge: Bridge,
    stage: HTMLElement,
    wanted: string,
    wake: () => void,
  ) {
    if (wanted === "cpu" || !this.startWebGl(wanted === "webgl", wake)) {
      this.canvas = element("canvas"); // one that has had a context takes no other
      this.flat = this.canvas.getContext("2d");
      bridge.call("useCanvas", { kind: "cpu" });
    }
    this.canvas.id = "world";
    this.canvas.dataset.drawing = this.flat ? "cpu" : "webgl";
    stage.prepend(this.canvas);
  }

  /** Its pixels along one of the page's. More would cost more than they show. */
  get density(): number {
    return Math.min(devicePixelRatio, this.flat ? 1 : 2);
  }

  /** Outside the world it stays clear, so that the stage's colour shows. */
  paint({ pixels, shown, changed }: Painted): void {
    if (!this.flat) return;
    const { width, height } = pixels;
    if (this.image?.width !== width || this.image.height !== height) this.image = new ImageData(width, height);
    const framing = [width, height, ...shown].join();
    const afresh = framing !== this.framing;
    this.framing = framing;
    if (afresh) this.flat.clearRect(0, 0, width, height);
    const from = new Uint32Array(this.bridge.view(pixels).buffer, pixels.at, width * height);
    const to = new Uint32Array(this.image.data.buffer);
    for (const [left, top, right, bottom] of afresh ? [shown] : changed) {
      for (let y = top; y < bottom; y++) {
        for (let at = y * width + left; at < y * width + right; at++) to[at] = (from[at] ?? 0) | OPAQUE;
      }
      this.flat.putImageData(this.image, 0, 0, left, top, right - left, bottom - top);
    }
  }

  private startWebGl(evenIfSlow: boolean, wake: () => void): boolean {
    const options: WebGLContextAttributes = { alpha: false, antialias: false, depth: false, failIfMajorPerformanceCaveat: !evenIfSlow };
    const context = this.canvas.getContext("webgl2", options);
    if (!context || (!evenIfSlow && isEmulated(context))) return false;
    this.bridge.useContext(context);
    const start = () => {
      context.getExtension("EXT_color_buffer_float"); // the glow is drawn in half floats, which either allows
      context.getExtension("EXT_color_buffer_half_float");
      this.bridge.call("useCanvas", { kind: "webgl" });
    };
    try {
      start();
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
    // A phone takes the context from a page in the background.
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      this.bridge.call("useCanvas", { kind: "" });
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      start();
      wake();
    });
    return true;
  }
}

/** Talus's own painter is faster than these, and not every browser owns up to them as a caveat. */
function isEmulated(context: WebGL2RenderingContext): boolean {
  const names = context.getExtension("WEBGL_debug_renderer_info");
  return /swiftshader|llvmpipe/i.test(String(context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER)));
}
