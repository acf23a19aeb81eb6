// The controls that hold a value.
import { element, setAttribute, setText } from "../dom";
import type { Control, Edit } from "../protocol";
import type { Owner, Widget } from "./widget";

type Field = HTMLInputElement | HTMLTextAreaElement;

function labelled(input: Field | HTMLSelectElement, show: (control: Control) => void): Widget {
  const label = element("span", "label");
  return {
    root: element("label", "", label, input),
    update(control) {
      setText(label, control.label);
      setAttribute(input, "aria-label", control.label);
      input.disabled = control.disabled ?? false;
      show(control);
    },
  };
}

function inputOf(type: string): HTMLInputElement {
  return Object.assign(element("input"), { type });
}

/** What is being typed is left alone until the field is left, or anything else is touched. */
function typedInput<Kind extends Field>(
  owner: Owner,
  input: Kind,
  read: (input: Kind) => Edit | undefined,
  write: (control: Control, input: Kind) => string,
): Widget {
  const { type } = input;
  input.autocomplete = "off";
  input.spellcheck = false;
  let typing = false;
  let value = "";
  const send = (ends: boolean) => {
    const edit = read(input);
    if (edit) owner.edit({ ...edit, begins: !typing, ends });
    else if (ends) input.value = value;
    typing = !ends;
    if (typing) addEventListener("pointerdown", finish, { capture: true });
    else removeEventListener("pointerdown", finish, { capture: true });
  };
  // A finger takes no focus from a field, which would otherwise have the last word when it is left.
  const finish = (event: Event) => {
    if (typing && !(event.type === "pointerdown" && event.target === input)) send(true);
  };
  input.addEventListener("input", () => {
    send(false);
  });
  for (const ending of ["change", "blur"]) input.addEventListener(ending, finish);
  // The wheel scrolls the panel, and would also count up in a number that has the focus.
  if (type === "number") input.addEventListener("wheel", () => input.blur(), { passive: true });
  input.addEventListener("focus", () => {
    if (type === "number" || input.readOnly) input.select();
  });
  return labelled(input, (control) => {
    value = write(control, input);
    if (!typing && input.value !== value) input.value = value;
  });
}

export function text(owner: Owner): Widget {
  return typedInput(
    owner,
    inputOf("text"),
    (input) => ({ text: input.value }),
    (control, input) => {
      input.readOnly = control.style === "fixed";
      return control.text ?? "";
    },
  );
}

export function lines(owner: Owner): Widget {
  let shown = false;
  return typedInput(
    owner,
    Object.assign(element("textarea"), { rows: 3 }),
    (input) => ({ text: input.value }),
    (control, input) => {
      input.placeholder = control.label;
      if (!shown && control.style?.includes("eager")) input.focus();
      shown = true;
      return control.text ?? "";
    },
  );
}

export function number(owner: Owner): Widget {
  return typedInput(
    owner,
    inputOf("number"),
    (input) => (Number.isFinite(input.valueAsNumber) ? { number: input.valueAsNumber } : undefined),
    (control, input) => {
      setAttribute(input, "min", control.least);
      setAttribute(input, "max", control.most);
      return String(control.number);
    },
  );
}

export function color(owner: Owner): Widget {
  return typedInput(
    owner,
    inputOf("color"),
    (input) => ({ number: parseInt(input.value.slice(1), 16) }),
    (control) => `#${(control.number ?? 0).toString(16).padStart(6, "0")}`,
  );
}

export function toggle(owner: Owner): Widget {
  const input = element("input");
  input.type = "checkbox";
  input.setAttribute("role", "switch");
  input.addEventListener("change", () => {
    owner.edit({ number: Number(input.checked) });
  });
  return labelled(input, (control) => (input.checked = control.on ?? false));
}

export function list(owner: Owner): Widget {
  const select = element("select");
  let listed = "";
  select.addEventListener("change", () => {
    owner.edit({ number: select.selectedIndex });
  });
  return labelled(select, ({ choices = [], number = 0 }) => {
    if (listed !== choices.join("\n")) select.replaceChildren(...choices.map((choice) => new Option(choice)));
    listed = choices.join("\n");
    select.selectedIndex = number;
  });
}

export function segments(owner: Owner): Widget {
  const label = element("span", "label");
  const tray = element("div", "tray");
  const buttons: HTMLButtonElement[] = [];
  tray.setAttribute("role", "group");
  return {
    root: element("div", "", label, tray),
    update(control) {
      setText(label, control.label);
      setAttribute(tray, "aria-label", control.label);
      control.choices?.forEach((choice, index) => {
        const button = (buttons[index] ??= tray.appendChild(element("button", "button")));
        button.onclick = () => {
          owner.edit({ number: index });
        };
        button.disabled = control.disabled ?? false;
        setText(button, choice);
        setAttribute(button, "aria-pressed", index === control.number);
      });
    },
  };
}
