import { element, setAttribute, setText } from "../dom";
import type { Owner, Widget } from "./widget";

const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -0.02,
  ArrowDown: -0.02,
  ArrowRight: 0.02,
  ArrowUp: 0.02,
  PageDown: -0.1,
  PageUp: 0.1,
  Home: -1,
  End: 1,
};
const FINGER_SLOP = 5;

/** It can be dragged from anywhere along it, which a range input cannot on every phone. Its value is a share. */
export function slider(owner: Owner): Widget {
  const label = element("span", "label");
  const reading = element("span", "reading");
  const track = element("span", "track", element("span", "fill"));
  const root = element("div", "", track, label, reading);
  root.setAttribute("role", "slider");
  let share = 0;
  let keyed: number | undefined; // keys go on from here, so that they get past a stop that the share snaps back to
  let drag: { pointer: number; start: number; begun: boolean } | undefined;

  const send = (event: PointerEvent, ends: boolean) => {
    if (!drag) return;
    const box = track.getBoundingClientRect();
    owner.edit({ number: (event.clientX - box.left) / box.width, begins: !drag.begun, ends });
    drag.begun = true;
  };
  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || root.ariaDisabled === "true") return;
    root.setPointerCapture(event.pointerId);
    keyed = undefined;
    drag = { pointer: event.pointerId, start: event.clientX, begun: false };
    if (event.pointerType !== "touch") send(event, false); // a finger may mean to scroll
  });
  root.addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.pointer) return;
    if (drag.begun || Math.abs(event.clientX - drag.start) > FINGER_SLOP) send(event, false);
  });
  root.addEventListener("pointerup", (event) => {
    if (event.pointerId !== drag?.pointer) return;
    send(event, true);
    drag = undefined;
  });
  root.addEventListener("pointercancel", () => {
    if (drag?.begun) owner.edit({ number: share, begins: false });
    drag = undefined;
  });
  root.addEventListener("keydown", (event) => {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    keyed = Math.min(1, Math.max(0, (keyed ?? share) + step));
    owner.edit({ number: keyed, begins: !event.repeat });
  });
  root.addEventListener("blur", () => (keyed = undefined));

  return {
    root,
    update(control) {
      share = control.number ?? 0;
      root.style.setProperty("--share", String(share));
      root.tabIndex = control.disabled ? -1 : 0;
      setText(label, control.label);
      setText(reading, control.text ?? "");
      setAttribute(root, "aria-label", control.label);
      setAttribute(root, "aria-valuenow", Math.round(100 * share));
      setAttribute(root, "aria-valuetext", /\d/.test(control.text ?? "") ? control.text : undefined);
      setAttribute(root, "aria-disabled", control.disabled);
    },
  };
}
