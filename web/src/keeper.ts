import type { Bridge } from "./bridge";
import { causeOf } from "./dom";
import type { Call, Start } from "./protocol";
import { Texts, type Work, Works } from "./store";

const AFTER_INPUT = 500; // milliseconds
const WHILE_RUNNING = 10_000;
const REST_PER_SAVE = 20; // a large world is kept less often: after this many times what keeping it took
const LINK_KEYS = ["scenario", "preset", "puzzle", "seed", "width", "height", "tick"];
const isLinkKey = (key: string) => LINK_KEYS.includes(key.toLowerCase());

/** Makes work, settings and the puzzle's records survive a reload. Each tab keeps a work of its own. */
export class Keeper {
  /** The newest that this page did not start with. */
  earlier: Work | undefined;
  private readonly lasting = new Texts(() => localStorage);
  private readonly records = new Texts(() => localStorage, "puzzle/");
  private readonly tab = new Texts(() => sessionStorage);
  private works: Works | undefined;
  private id = `${Date.now()}-${Math.random()}`;
  private workspace = "";
  private settings = "";
  private timer = 0;
  private restUntil = 0;
  private failing = false;

  constructor(
    private readonly bridge: Bridge,
    private readonly act: Call,
  ) {}

  /** What to start with: the link, or else this tab's work, or else the newest. It sends that work's world. */
  async recall(): Promise<Pick<Start, "link" | "settings" | "records" | "workspace" | "work">> {
    // Work that was first kept as the page unloaded came too late to take the link out of the address.
    if (wasReloaded() && this.tab.get("work") !== "") leaveLink();
    const link = Object.fromEntries([...new URLSearchParams(location.search)].filter(([key]) => isLinkKey(key)));
    const linked = Object.keys(link).length > 0;
    if (linked) this.tab.set("work", "");
    this.settings = this.lasting.get("settings");
    const recalled = { link, settings: this.settings, records: this.records.all(), workspace: linked ? "" : this.tab.get("workspace") };
    try {
      this.works = await Works.open();
      const all = await this.works.survey();
      const own = linked ? undefined : all.find(({ id }) => id === this.tab.get("work"));
      const work = linked ? undefined : (own ?? all[0]);
      this.earlier = all.find((other) => other !== work);
      if (!work) return recalled;
      this.bridge.send(await this.works.world(work));
      this.id = own?.id ?? this.id;
      return { ...recalled, work: work.label };
    } catch {
      return recalled; // the first attempt to keep something will say so
    }
  }

  /** After the work that was recalled could not be opened, so that it is not written over. */
  disown(): void {
    this.id = `${Date.now()}-${Math.random()}`;
  }

  watch(): void {
    setInterval(this.keepIfRested, WHILE_RUNNING);
    addEventListener("pagehide", this.keep);
    addEventListener("beforeunload", this.keep);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.keep();
    });
  }

  noteInput(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.keepIfRested, Math.max(AFTER_INPUT, this.restUntil - performance.now()));
  }

  noteWorkspace(workspace: string): void {
    if (workspace === this.workspace) return;
    if (this.workspace !== "") leaveLink();
    this.workspace = workspace;
    this.tab.set("workspace", workspace);
  }

  keepRecord(name: string, text: string): void {
    if (!this.records.set(name, text)) this.report("the browser refuses to store the puzzle's records");
  }

  async restore(): Promise<void> {
    if (!this.works || !this.earlier) return;
    try {
      this.bridge.send(await this.works.world(this.earlier));
      this.act("restore", this.earlier.label);
    } catch (error) {
      this.act("notify", { headline: "The earlier work could not be opened", cause: causeOf(error) });
    }
  }

  private readonly keepIfRested = (): void => {
    if (performance.now() >= this.restUntil) this.keep();
  };

  private readonly keep = (): void => {
    const start = performance.now();
    try {
      const settings = this.bridge.call("settings", {});
      if (settings !== this.settings) this.lasting.set("settings", (this.settings = settings));
      const work = this.bridge.call("work", {});
      if (!work) return;
      if (!this.works) throw new Error("the browser refuses to store anything for this page");
      this.tab.set("work", this.id);
      leaveLink();
      this.works.keep({ id: this.id, time: Date.now(), label: work.label }, this.bridge.copy(work.world)).then(
        () => (this.failing = false),
        (error: unknown) => {
          this.report(causeOf(error));
        },
      );
    } catch (error) {
      this.report(causeOf(error));
    }
    this.restUntil = start + REST_PER_SAVE * (performance.now() - start);
  };

  /** A spell of failures gives one notice. */
  private report(cause: string): void {
    if (this.failing) return;
    this.failing = true;
    this.act("notify", { headline: "Your work will not survive a reload. Save it from the menu", cause });
  }
}

function wasReloaded(): boolean {
  return performance.getEntriesByType("navigation").some((entry) => entry instanceof PerformanceNavigationTiming && entry.type === "reload");
}

/** Once there is something to come back to, a reload must not follow the link again. */
function leaveLink(): void {
  const address = new URL(location.href);
  for (const key of [...address.searchParams.keys()].filter(isLinkKey)) address.searchParams.delete(key);
  if (address.href !== location.href) history.replaceState(null, "", address);
}
