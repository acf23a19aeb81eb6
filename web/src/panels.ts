import type { Bridge } from "./bridge";
import { Dialog, offerMenus } from "./dialogs";
import { part, setAttribute } from "./dom";
import { Forms } from "./forms";
import { iconSlot } from "./icons";
import { Palette } from "./palette";
import type { Call, Furniture, Status } from "./protocol";
import type { Thumbnails } from "./thumbnails";
import { describe, offerTooltips } from "./tooltip";

/** All the HTML around the world. */
export class Panels {
  readonly palette: Palette;
  readonly dialog: Dialog;
  private readonly forms: Forms;
  private readonly surface = part("#surface", HTMLElement);
  private readonly particles = part("#particles", HTMLElement);
  private readonly inspector = part("#inspector", HTMLElement);
  private readonly showSoundIcon = iconSlot(part("[data-menu=sound-menu]", HTMLElement));
  private colors = "";

  constructor(
    private readonly bridge: Bridge,
    act: Call,
    private readonly furniture: Furniture,
    thumbnails: Thumbnails,
  ) {
    this.forms = new Forms(act, thumbnails.want);
    this.palette = new Palette(bridge, act, furniture.icons.eraser ?? "");
    this.dialog = new Dialog(bridge, act);
    for (const holder of document.querySelectorAll<HTMLElement>("[data-icon]")) iconSlot(holder)(furniture.icons[holder.dataset.icon ?? ""]);
    for (const bare of document.querySelectorAll("#top .bare")) describe(bare, { label: bare.getAttribute("aria-label") ?? "", style: "bare" });
    document.documentElement.style.setProperty("--heat-scale", furniture.heatScale.join());
    document.documentElement.style.setProperty("--pressure-scale", furniture.pressureScale.join());
    document.documentElement.style.setProperty("--flow-hues", furniture.flowHues.join());
    document.documentElement.style.setProperty("--flow-still", furniture.flowStill);
    offerMenus(() => {
      act("suspend", {});
      this.refresh();
    });
    offerTooltips();
  }

  refresh(): Status {
    const status = this.bridge.call("status", { forms: this.forms.wanted() });
    this.forms.update(status.forms);
    setAttribute(document.body, "data-workspace", status.workspace);
    const title = status.workspace === "puzzle" ? "Puzzle - Talus" : `${status.title} - Talus`;
    if (document.title !== title) document.title = title;
    this.surface.style.cursor = status.cursor;
    this.inspector.classList.toggle("high", status.selectionIsLow);
    this.showSoundIcon(status.silent ? this.furniture.icons.muted : this.furniture.icons.sound);
    this.useColors(status.colors);
    this.palette.update(status);
    this.dialog.update(status.dialog);
    const hidden = status.workspace !== "particles" || !status.panel;
    if (this.particles.hidden === hidden) return status;
    this.particles.hidden = hidden;
    return this.refresh(); // which now asks for its form
  }

  private useColors(colors: Status["colors"]): void {
    if (this.colors === JSON.stringify(colors)) return;
    this.colors = JSON.stringify(colors);
    const { style } = document.documentElement;
    for (const [name, color] of Object.entries(colors)) style.setProperty(`--${name}`, color);
    style.colorScheme = (colors.panel ?? "") > "#8" ? "light" : "dark";
    part("meta[name=theme-color]", HTMLMetaElement).content = colors.panel ?? "";
  }
}
