// Reports the pointer and the keys. What they mean is the controller's business.
import type { Call, Modifiers, Pointing } from "./protocol";

/** PointerEvent.buttons' bit for each value of PointerEvent.button. */
const BUTTON_BITS = [1, 4, 2];
/** How far a wheel's notch goes in each of WheelEvent's modes: pixels, lines and pages. */
const NOTCH = [100, 3, 1];
const PINCH_GAIN = 5;
/** A control that the keyboard has reached keeps these. */
const CONTROL_KEYS = /^( |Enter|Arrow.*|Home|End|Page.*)$/;

function modifiersOf(event: MouseEvent | KeyboardEvent): Modifiers {
  return { control: event.ctrlKey || event.metaKey, shift: event.shiftKey };
}

export function watchPointer(surface: HTMLElement, density: () => number, act: Call): void {
  const report = (phase: Pointing["phase"], event: PointerEvent) => {
    const box = surface.getBoundingClientRect();
    act("pointer", {
      phase,
      x: (event.clientX - box.left) * density(),
      y: (event.clientY - box.top) * density(),
      button: event.button,
      finger: event.pointerType === "touch" ? event.pointerId : undefined,
      ...modifiersOf(event),
    });
  };
  surface.addEventListener("pointerdown", (event) => {
    if (event.button >= BUTTON_BITS.length) return;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur(); // a field gives the keys back
    surface.setPointerCapture(event.pointerId);
    report("down", event);
  });
  surface.addEventListener("pointermove", (event) => {
    // A second button that goes down or up during a drag comes as a move.
    const bit = event.pointerType === "touch" ? undefined : BUTTON_BITS[event.button];
    if (bit !== undefined) report(event.buttons & bit ? "down" : "up", event);
    const steps = event.buttons !== 0 && "getCoalescedEvents" in PointerEvent.prototype ? event.getCoalescedEvents() : [];
    for (const step of steps.length > 0 ? steps : [event]) report("move", step);
  });
  surface.addEventListener("pointerup", (event) => {
    if (event.button < BUTTON_BITS.length) report("up", event);
  });
  surface.addEventListener("pointercancel", (event) => {
    report("cancel", event);
  });
  surface.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") report("leave", event);
  });
  const turnWheel = (event: WheelEvent) => {
    // A trackpad's pinch comes as Ctrl and small turns.
    const pinch = event.ctrlKey && event.deltaMode === 0 && Math.abs(event.deltaY) < 25;
    const notch = (NOTCH[event.deltaMode] ?? 1) / (pinch ? PINCH_GAIN : 1);
    act("wheel", { up: -event.deltaY / notch, right: event.deltaX / notch, ...modifiersOf(event) });
  };
  surface.addEventListener("wheel", turnWheel, { passive: true });
  for (const type of ["wheel", "contextmenu", "mousedown", "touchstart"]) {
    surface.addEventListener(
      type,
      (event) => {
        event.preventDefault();
      },
      { passive: false },
    );
  }
}

export function watchKeys(act: Call): void {
  const report = (event: KeyboardEvent, down: boolean) =>
    act("key", { key: event.key, code: event.code, down, repeat: event.repeat, ...modifiersOf(event) });
  let pointedAt: Element | null = null; // the control that the pointer was last on, until Tab is pressed
  addEventListener("pointerdown", ({ target }) => {
    pointedAt = target instanceof Element ? target.closest("label:not(dialog *)") : null;
  });
  addEventListener("keydown", (event) => {
    // A dialog that has just closed keeps the focus until the next frame.
    const target = event.target instanceof HTMLElement && !event.target.closest("dialog:not([open])") ? event.target : document.body;
    if (event.key === "Tab") pointedAt = null;
    if (event.altKey || event.isComposing || document.querySelector(".menu[open]")) return;
    if (target.matches("input:not([type=checkbox]), textarea")) {
      const ends = event.key === "Escape" || (event.key === "Enter" && target.matches("input"));
      if (ends && !target.closest("dialog")) target.blur();
      return;
    }
    // A list or a switch that was clicked has the focus, but only the keyboard's own visit gives it keys.
    if (pointedAt?.contains(target) && event.key !== "Shift") target.blur();
    else if (target.matches("a, button, input, select, [role=slider]") && CONTROL_KEYS.test(event.key)) return;
    if (report(event, true)) event.preventDefault();
  });
  addEventListener("keyup", (event) => report(event, false));
  // A click leaves the keys with the world, so that Space pauses and does not click again.
  addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element) || !event.target.closest("button, [role=slider], .toggle")) return;
    event.preventDefault();
    const focused = document.activeElement;
    if (focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement) focused.blur();
  });
}
