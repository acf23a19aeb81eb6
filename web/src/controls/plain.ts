// The controls that only tell, and buttons.
import { element, setAttribute, setText } from "../dom";
import { iconSlot } from "../icons";
import type { Owner, Widget } from "./widget";

export function heading(): Widget {
  const root = element("h3");
  return {
    root,
    update(control) {
      setText(root, control.label);
    },
  };
}

export function line(): Widget {
  return { root: element("hr"), update: () => undefined };
}

export function note(): Widget {
  const label = element("span", "label");
  const root = element("p", "", label);
  const showIcon = iconSlot(root);
  return {
    root,
    update(control) {
      showIcon(control.icon);
      setText(label, control.label);
    },
  };
}

export function figure(): Widget {
  const label = element("span", "label");
  const reading = element("span", "reading");
  return {
    root: element("p", "", label, reading),
    update(control) {
      setText(label, control.label);
      setText(reading, control.text ?? "");
    },
  };
}

export function button(owner: Owner): Widget {
  const label = element("span", "label");
  const keys = element("span", "keys");
  const root = element("button", "", label, keys);
  const showIcon = iconSlot(root);
  root.addEventListener("click", () => {
    owner.edit();
  });
  return {
    root,
    update(control) {
      showIcon(control.icon);
      setText(label, control.label);
      setText(keys, control.keys ?? "");
      setAttribute(root, "aria-label", control.label);
      setAttribute(root, "aria-pressed", control.on);
      root.disabled = control.disabled ?? false;
    },
  };
}

export function card(owner: Owner): Widget {
  const widget = button(owner);
  const picture = element("canvas", "picture");
  const help = element("span", "help");
  widget.root.prepend(picture);
  widget.root.append(help);
  let key: string | undefined;
  return {
    root: widget.root,
    update(control) {
      widget.update(control);
      setText(help, control.help ?? "");
      if (control.picture !== undefined && control.picture !== key) owner.wantPicture(control.picture, picture);
      key = control.picture;
    },
  };
}
