import type { Bridge } from "./bridge";
import { element, part, setAttribute, setText } from "./dom";
import type { Card, Phrase } from "./protocol";
import { describe } from "./tooltip";

/** All but its title. With `pick`, the names of other materials are buttons. */
export function cardBody({ description, sections, note }: Card, pick?: (material: number) => void): HTMLElement {
  const phraseOf = ({ text, material }: Phrase): Node | string => {
    if (material === undefined) return text;
    const name = element(pick ? "button" : "span", "name", text);
    name.addEventListener("click", () => pick?.(material));
    return name;
  };
  const body = element("div", "facts", element("p", "description", description));
  for (const { heading, lines } of sections) {
    body.append(element("h3", "heading", heading), ...lines.map((line) => element("p", "", ...line.map(phraseOf))));
  }
  if (note !== undefined) body.append(element("p", "more", note));
  return body;
}

/** The card of the chosen material, which stays over the world until it is closed. */
export class PinnedCard {
  private readonly root = part("#material-card", HTMLElement);
  private readonly title = part("#material-card h2", HTMLElement);
  private readonly holder = part("#material-card .scroller", HTMLElement);
  private readonly opener = part("#about-material", HTMLElement);
  private material = 0;

  constructor(
    private readonly bridge: Bridge,
    private readonly pick: (material: number) => void,
    onToggle: () => void,
  ) {
    describe(this.opener, { label: "About the material", style: "bare" });
    for (const button of [this.opener, part("#material-card .button", HTMLElement)]) {
      button.addEventListener("click", () => {
        this.root.hidden = !this.root.hidden;
        setAttribute(this.opener, "aria-pressed", !this.root.hidden);
        this.show(this.material);
        onToggle();
      });
    }
  }

  show(material: number): void {
    this.material = material;
    if (this.root.hidden) return;
    const card = this.bridge.call("card", { material, short: false });
    setText(this.title, card.name);
    this.holder.replaceChildren(cardBody(card, this.pick));
    this.holder.scrollTop = 0;
  }
}
