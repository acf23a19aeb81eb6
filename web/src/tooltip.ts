import { element } from "./dom";

interface Words {
  label: string;
  help?: string | (() => Node);
  keys?: string;
  style?: string;
  /** It goes to the right of this, if there is room. */
  beside?: Element;
}

const DELAY = 450; // milliseconds
const READING_TIME = 3000;
const HELD_SLOP = 16;
const MARGIN = 8;
const words = new WeakMap<Element, Words>();

/** An element has a tooltip if there is help for it, or if it shows only its icon. */
export function describe(target: Element, said: Words): void {
  if (said.help !== undefined || said.style?.includes("bare")) words.set(target, said);
  else words.delete(target);
}

function describedAround(target: EventTarget | null): Element | null {
  let found = target instanceof Element ? target : null;
  while (found && !words.has(found)) found = found.parentElement;
  return found;
}

/** A hand covers what is below its finger, and has no use for keys. */
function show(tip: HTMLElement, target: Element, byFinger: boolean): void {
  const said = words.get(target);
  if (!said || !target.isConnected) return;
  const title = element("strong", "", said.label);
  if (said.keys !== undefined && !byFinger) title.append(element("kbd", "", said.keys));
  tip.replaceChildren(title, typeof said.help === "function" ? said.help() : (said.help ?? ""));
  (target.closest("dialog") ?? document.body).append(tip); // nothing else shows above a modal dialog
  const box = target.getBoundingClientRect();
  const needed = tip.offsetHeight + 2 * MARGIN;
  const below = byFinger ? box.top < needed : box.bottom + needed < innerHeight;
  let left = box.left + (box.width - tip.offsetWidth) / 2;
  let top = below ? box.bottom + MARGIN : box.top - tip.offsetHeight - MARGIN;
  const railEnd = said.beside?.getBoundingClientRect().right ?? innerWidth;
  if (railEnd + tip.offsetWidth < innerWidth) [left, top] = [railEnd + MARGIN, box.top - MARGIN];
  tip.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - tip.offsetWidth - MARGIN))}px`;
  tip.style.top = `${Math.max(MARGIN, Math.min(top, innerHeight - tip.offsetHeight - MARGIN))}px`;
}

/** For a mouse that rests on something that has been described, and for a finger that is held on it. */
export function offerTooltips(): void {
  const tip = element("div", "tooltip");
  tip.setAttribute("role", "tooltip");
  let pointed: Element | null = null;
  let held: PointerEvent | undefined;
  let timer = 0;
  const hide = () => {
    clearTimeout(timer);
    tip.remove();
    held = undefined;
  };
  const early = { capture: true, passive: true };
  for (const type of ["pointerdown", "pointercancel", "keydown", "wheel"]) addEventListener(type, hide, early);

  addEventListener("pointerover", (event) => {
    const target = describedAround(event.target);
    if (event.pointerType !== "mouse" || target === pointed) return;
    pointed = target;
    hide();
    if (target && event.buttons === 0) timer = window.setTimeout(show, DELAY, tip, target, false);
  });
  document.documentElement.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") hide();
  });

  addEventListener("pointerdown", (event) => {
    const target = describedAround(event.target);
    const pastes = event.target instanceof Element && event.target.matches("[type=text], [type=number]");
    if (event.pointerType === "mouse" || !target || pastes) return;
    held = event;
    timer = window.setTimeout(show, DELAY, tip, target, true);
  });
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (pointerId === held?.pointerId && Math.hypot(clientX - held.clientX, clientY - held.clientY) > HELD_SLOP) hide();
  });
  addEventListener("contextmenu", (event) => {
    if (held) event.preventDefault();
  });
  // A finger that has asked about a control does not also press it. A busy page may show the tip for a mere tap.
  const lift = (event: TouchEvent) => {
    if (!held || !tip.isConnected || event.timeStamp - held.timeStamp < DELAY) {
      hide();
      return;
    }
    if (event.cancelable) event.preventDefault();
    timer = window.setTimeout(hide, READING_TIME);
  };
  addEventListener("touchend", lift, { passive: false });
}
