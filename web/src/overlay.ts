import type { Bridge } from "./bridge";
import { element, part, setAttribute, svgElement } from "./dom";
import type { Box, Outlines } from "./protocol";

/** Puts an element on a box of a canvas that has this many pixels along one of the page's. */
export function place(target: HTMLElement, [left, top, right, bottom]: Box, density: number): void {
  target.style.left = `${left / density}px`;
  target.style.top = `${top / density}px`;
  target.style.width = `${(right - left) / density}px`;
  target.style.height = `${(bottom - top) / density}px`;
}

/** What is drawn over the world: signs, outlines, and the copy that is about to be pasted. */
export class Overlay {
  private readonly root = part("#overlay", SVGSVGElement);
  private readonly paste = part("#paste", HTMLCanvasElement);
  private readonly signs = part("#signs", HTMLDivElement);
  private readonly cards: HTMLCanvasElement[] = [];
  private shown = "";

  constructor(private readonly bridge: Bridge) {}

  draw({ shapes, signs, paste }: Outlines, canvas: HTMLCanvasElement, density: number): void {
    this.drawSigns(signs, density);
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

  private drawSigns(signs: Outlines["signs"], density: number): void {
    for (const card of this.cards.splice(signs.length)) card.remove();
    signs.forEach(({ box, text, picture }, index) => {
      const card = (this.cards[index] ??= this.signs.appendChild(element("canvas")));
      if (picture) this.bridge.show(picture, card);
      setAttribute(card, "role", "img");
      setAttribute(card, "aria-label", text);
      place(card, box, density);
    });
  }
}
