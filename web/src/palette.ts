import type { Bridge } from "./bridge";
import { element, part, setAttribute } from "./dom";
import { iconOf } from "./icons";
import { cardBody, PinnedCard } from "./material_card";
import type { Call, Material, Status } from "./protocol";
import { describe } from "./tooltip";

const AIR = 0;

/** The materials: a rail with a search, or on a phone a strip that opens into a sheet. */
export class Palette {
  private readonly root = part("#palette", HTMLElement);
  private readonly search = part("#search", HTMLInputElement);
  private readonly list = part("#materials", HTMLElement);
  private readonly opener = part("#all-materials", HTMLElement);
  private readonly shortcuts = part("#groups", HTMLElement);
  private readonly card: PinnedCard;
  private sections: HTMLElement[] = [];
  private readonly tiles = new Map<number, HTMLElement>();
  private version = -1;
  private selected = -1;
  private best: number | undefined;

  constructor(
    private readonly bridge: Bridge,
    private readonly act: Call,
    private readonly eraserIcon: string,
  ) {
    this.card = new PinnedCard(bridge, this.choose, () => {
      this.choose(this.selected); // which leaves any tool whose options lie in the card's place
    });
    this.list.addEventListener("scroll", this.showGroup, { passive: true });
    this.search.addEventListener("input", () => {
      this.fill();
    });
    this.search.addEventListener("keydown", ({ key }) => {
      if (key !== "Enter" && key !== "Escape") return;
      if (key === "Enter" && this.best !== undefined) this.choose(this.best);
      this.search.value = "";
      this.search.blur();
      this.fill();
    });
    this.opener.addEventListener("click", () => {
      this.setOpen(!this.root.classList.contains("open"));
    });
    addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Node && !this.root.contains(target)) this.setOpen(false);
    });
  }

  focusSearch(): void {
    this.setOpen(true);
    this.search.select();
    this.search.focus();
  }

  update({ paletteVersion, material }: Status): void {
    const changed = paletteVersion !== this.version;
    this.version = paletteVersion;
    if (changed) this.fill();
    if (material === this.selected && !changed) return;
    this.selected = material;
    this.showSelected();
    this.card.show(material);
  }

  private setOpen(open: boolean): void {
    if (this.root.classList.contains("open") === open) return;
    this.root.classList.toggle("open", open);
    setAttribute(this.opener, "aria-expanded", open);
    if (!open && this.search.value !== "" && this.opener.offsetParent) {
      this.search.value = ""; // the strip has no field that would explain it
      this.fill();
    }
    this.showSelected();
    this.showGroup();
  }

  private readonly choose = (material: number): void => {
    this.selected = material;
    this.act("select", { material });
    this.setOpen(false);
    this.showSelected();
    this.card.show(material);
  };

  /** Marks the shortcuts of the groups in sight. */
  private readonly showGroup = (): void => {
    const sight = this.list.getBoundingClientRect();
    [...this.shortcuts.children].forEach((shortcut, index) => {
      const { top = 0, bottom = 0 } = this.sections[index]?.getBoundingClientRect() ?? {};
      setAttribute(shortcut, "aria-current", top < sight.bottom - 24 && bottom > sight.top + 24);
    });
  };

  private shortcutTo(heading: string, index: number): HTMLElement {
    const shortcut = element("button", "", heading);
    shortcut.setAttribute("aria-label", `Go to ${heading}`);
    shortcut.addEventListener("click", () => {
      this.list.scrollTop += (this.sections[index]?.getBoundingClientRect().top ?? 0) - this.list.getBoundingClientRect().top;
    });
    return shortcut;
  }

  private showSelected(): void {
    for (const [id, tile] of this.tiles) setAttribute(tile, "aria-pressed", id === this.selected);
    this.tiles.get(this.selected)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private fill(): void {
    const { groups, swatches, best, note } = this.bridge.call("palette", { search: this.search.value });
    const sheet = this.bridge.image(swatches);
    this.best = best;
    this.tiles.clear();
    const eraser = this.tile(AIR, "Eraser", element("span", "swatch", iconOf(this.eraserIcon)));
    eraser.style.setProperty("--place", "0");
    describe(eraser, { label: "Eraser", help: "Paints with air. The right button always does." });
    this.sections = groups.map(({ heading, materials }) =>
      element("section", "", element("h3", "heading", heading), ...materials.map((one) => this.materialTile(one, sheet))),
    );
    this.shortcuts.replaceChildren(...(this.search.value === "" ? groups.map(({ heading }, index) => this.shortcutTo(heading, index)) : []));
    if (note !== undefined) this.list.replaceChildren(element("p", "note", note));
    else this.list.replaceChildren(...(this.search.value === "" ? [element("section", "", eraser)] : []), ...this.sections);
    this.showGroup();
    for (const [id, tile] of this.tiles) setAttribute(tile, "aria-pressed", id === this.selected);
  }

  private materialTile({ id, name, fine, digit, color, glow }: Material, sheet: ImageData): HTMLElement {
    const side = sheet.width;
    const swatch = element("canvas", fine ? "swatch fine" : "swatch");
    swatch.width = swatch.height = side;
    swatch.getContext("2d", { willReadFrequently: true })?.putImageData(sheet, 0, -side * id, 0, side * id, side, side);
    swatch.style.setProperty("--tint", color);
    swatch.style.setProperty("--glow", String(Math.sqrt(glow)));
    const tile = this.tile(id, name, swatch);
    if (digit !== undefined) {
      tile.append(element("span", "digit", String(digit)));
      tile.style.setProperty("--place", String(digit || 10));
    }
    const help = () => cardBody(this.bridge.call("card", { material: id, short: true }));
    describe(tile, { label: name, help, keys: digit?.toString(), beside: this.root });
    return tile;
  }

  private tile(id: number, name: string, swatch: HTMLElement): HTMLElement {
    const tile = element("button", "material", swatch, element("span", name.length > 12 ? "label long" : "label", name));
    tile.setAttribute("aria-label", name);
    tile.addEventListener("click", () => {
      this.choose(id);
    });
    this.tiles.set(id, tile);
    return tile;
  }
}
