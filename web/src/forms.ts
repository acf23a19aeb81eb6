// Turns the forms of src/shells/web/forms into HTML. It knows kinds of control, and nothing of what they are for.
import { color, lines, list, number, segments, text, toggle } from "./controls/inputs";
import { button, card, figure, heading, line, note } from "./controls/plain";
import { slider } from "./controls/slider";
import type { Owner, Widget } from "./controls/widget";
import { element, setAttribute, setText } from "./dom";
import type { Call, Control } from "./protocol";
import { describe } from "./tooltip";

const WIDGETS = { heading, note, figure, line, button, card, toggle, slider, number, text, color, segments, list };

type OwnerOf = (id: string) => Owner;

/** Keeps the children of an element in step with a list of controls. */
class ControlList {
  private widgets = new Map<string, Widget>();

  constructor(
    private readonly parent: HTMLElement,
    private readonly ownerOf: OwnerOf,
  ) {}

  update(controls: Control[]): void {
    const former = this.widgets;
    this.widgets = new Map(controls.map((control) => [control.id, former.get(control.id) ?? this.make(control)]));
    for (const [id, widget] of former) if (!this.widgets.has(id)) widget.root.remove();
    let next = this.parent.firstElementChild;
    for (const control of controls) {
      const widget = this.widgets.get(control.id);
      if (!widget) continue;
      if (widget.root === next) next = next.nextElementSibling;
      else this.parent.insertBefore(widget.root, next);
      setAttribute(widget.root, "class", `${control.kind === "card" ? "picture-card" : control.kind} ${control.style ?? ""}`);
      if (!/^(group|card)$/.test(control.kind) && !control.style?.includes("item")) describe(widget.root, control);
      widget.update(control);
    }
  }

  private make(control: Control): Widget {
    if (control.kind === "text" && control.style?.includes("lines")) return lines(this.ownerOf(control.id));
    return control.kind === "group" ? group(control, this.ownerOf) : WIDGETS[control.kind](this.ownerOf(control.id));
  }
}

/** A field shows its label and help beside its controls. Any other group's label is for screen readers. */
function group(first: Control, ownerOf: OwnerOf): Widget {
  const root = element("div");
  const label = element("span", "label");
  const help = element("span", "help");
  const isField = first.style?.includes("field") ?? false;
  if (isField) root.append(element("div", "words", label, help));
  const children = new ControlList(isField ? root.appendChild(element("div", "values")) : root, ownerOf);
  return {
    root,
    update(control) {
      const named = !isField && control.label !== "";
      setAttribute(root, "role", control.style?.includes("banner") ? "alert" : named ? "group" : undefined);
      setAttribute(root, "aria-label", named ? control.label : undefined);
      setText(label, control.label);
      setText(help, control.help ?? "");
      children.update(control.children ?? []);
    },
  };
}

/** Every element of index.html that has a data-form. */
export class Forms {
  private readonly lists = new Map<string, { root: HTMLElement; controls: ControlList }>();

  constructor(act: Call, wantPicture: Owner["wantPicture"]) {
    for (const root of document.querySelectorAll<HTMLElement>("[data-form]")) {
      const form = root.dataset.form ?? "";
      const ownerOf = (id: string): Owner => ({
        edit: (edit) => {
          act("edit", { form, id, begins: true, ends: true, ...edit });
        },
        wantPicture,
      });
      this.lists.set(form, { root, controls: new ControlList(root, ownerOf) });
    }
  }

  /** Those that are worth asking for: all but the ones in a closed menu, or in a panel that is marked unused. */
  wanted(): string[] {
    return [...this.lists].filter(([, { root }]) => !root.closest(".menu:not([open]), [hidden]")).map(([name]) => name);
  }

  update(changed: Record<string, Control[]>): void {
    for (const [name, controls] of Object.entries(changed)) this.lists.get(name)?.controls.update(controls);
  }
}
