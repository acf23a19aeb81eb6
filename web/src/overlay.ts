import type { Bridge } from "./bridge";
import { part, setAttribute, svgElement } from "./dom";
import type { Box, Outlines } from "./protocol";

/** Puts an element on a box of a canvas that has this many pixels along one of the page's. */
export function place(target: HTMLElement, [left, top, right, bottom]: Box, density: number): void {
  target.style.left = `${left / density}px`;
  target.style.top = `${top / density}px`;
  target.style.width = `${(right - left) / density}px`;
  target.style.height = `${(bottom - top) / density}px`;
}

/** What is drawn over the world: outlines, and the copy that is about to be pasted. */
export class Overlay {
  private readonly root = part("#overlay", SVGSVGElement);
  private readonly paste = part("#paste", HTMLCanvasElement);
  private shown = "";

  constructor(private readonly bridge: Bridge) {}

  draw({ shapes, paste }: Outlines, canvas: HTMLCanvasElement, density: number): void {
    this.paste.hidden = !paste;
    if (paste?.picture) this.bridge.show(paste.picture, this.paste);
    if (paste) place(this.paste, paste.box, density);
    setAttribute(this.root, "viewBox", `0 0 ${canvas.width} ${canvas.height}`);
    const listed = JSON.stringify(shapes);
    if (listed === this.shown) return;
    this.shown = listed;
    // A dark line under a light one shows over any material.
    const paths = shapes.flatMap(({ style, path }) =>
      ["shade", "ink"].map((layer) => {
        const shape = svgElement("path");
        shape.setAttribute("class", `${layer} ${style}`);
        shape.setAttribute("d", path);
        return shape;
      }),
    );
    this.root.replaceChildren(...paths);
  }
}
