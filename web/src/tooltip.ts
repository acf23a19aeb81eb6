import { element } from "./dom";

interface Words {
  label: string;
  help?: string;
  keys?: string;
  style?: string;
}

const DELAY = 450;
const MARGIN = 8;
const words = new WeakMap<Element, Words>();

/** An element has a tooltip if there is help for it, or if it shows only its icon. */
export function describe(target: Element, said: Words): void {
  if (said.help !== undefined || said.style?.includes("bare")) words.set(target, said);
  else words.delete(target);
}

function show(tip: HTMLElement, target: Element): void {
  const said = words.get(target);
  if (!said || !target.isConnected) return;
  const title = element("strong", "", said.label);
  if (said.keys !== undefined) title.append(element("kbd", "", said.keys));
  tip.replaceChildren(title, said.help ?? "");
  (target.closest("dialog") ?? document.body).append(tip); // nothing else shows above a modal dialog
  const box = target.getBoundingClientRect();
  const left = Math.min(box.left + (box.width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth - MARGIN);
  const fitsBelow = box.bottom + tip.offsetHeight + 2 * MARGIN < innerHeight;
  tip.style.left = `${Math.max(MARGIN, left)}px`;
  tip.style.top = `${fitsBelow ? box.bottom + MARGIN : box.top - tip.offsetHeight - MARGIN}px`;
}

/** For a mouse that rests on something that has been described. */
export function offerTooltips(): void {
  const tip = element("div", "tooltip");
  tip.setAttribute("role", "tooltip");
  let pointed: Element | null = null;
  let timer = 0;
  const hide = () => {
    clearTimeout(timer);
    tip.remove();
  };
  addEventListener("pointerover", (event) => {
    let target = event.pointerType === "mouse" && event.target instanceof Element ? event.target : null;
    while (target && !words.has(target)) target = target.parentElement;
    if (target === pointed) return;
    pointed = target;
    hide();
    if (target && event.buttons === 0) timer = window.setTimeout(show, DELAY, tip, target);
  });
  for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, hide, { capture: true, passive: true });
  document.documentElement.addEventListener("pointerleave", hide);
}
