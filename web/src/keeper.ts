import { type Bridge, Refusal } from "./bridge";
import type { Call, KeptWork, Start, Whereabouts } from "./protocol";
import { Texts } from "./store";
import { Works } from "./works";

const AFTER_INPUT = 500; // milliseconds
const WHILE_RUNNING = 10_000;
const PATIENCE = 10_000; // with a database that does not answer
const REST_PER_SAVE = 20; // a large world is kept less often: after this many times what keeping it took
const LINK_KEYS = ["scenario", "preset", "puzzle", "seed", "width", "height", "tick"];
const isLinkKey = (key: string) => LINK_KEYS.includes(key.toLowerCase());
const linkOf = (query: string) => Object.fromEntries([...new URLSearchParams(query)].filter(([key]) => isLinkKey(key)));
const WORLD = "#world=";
const linkedWorld = (): Record<string, string> => (location.hash.startsWith(WORLD) ? { world: location.hash.slice(WORLD.length) } : {});

/** Decides when works, settings and the puzzle's records are stored, and what a tab starts with. */
export class Keeper {
  readonly works: Works;
  private readonly lasting = new Texts(() => localStorage);
  private readonly records = new Texts(() => localStorage, "puzzle/");
  private readonly tab = new Texts(() => sessionStorage);
  private readonly failures = { works: "", texts: "" };
  private whereabouts: Whereabouts | undefined;
  private workspace = "";
  private timer = 0;
  private restUntil = 0;

  constructor(
    private readonly bridge: Bridge,
    private readonly act: Call,
    private readonly wake: () => void,
  ) {
    this.works = new Works(bridge, act, (failure) => {
      this.report("works", failure);
    });
  }

  /** What to start with: the link, or else what this tab had, or else the newest work. It sends that work's world. */
  async recall(): Promise<Pick<Start, "link" | "settings" | "records" | "workspace" | "work">> {
    // Work that was first kept as the page unloaded came too late to take the link out of the address.
    if (wasReloaded() && this.tab.get("work") + this.tab.get("query") !== "") leaveLink();
    const inAddress = { ...linkOf(location.search), ...linkedWorld() };
    const linked = Object.keys(inAddress).length > 0;
    if (linked) for (const name of ["work", "query", "workspace"]) this.tab.set(name, "");
    const link = linked ? inAddress : linkOf(this.tab.get("query"));
    const work = Object.keys(link).length > 0 ? undefined : await this.recallWork();
    return { link, work, settings: this.lasting.get("settings"), records: this.records.all(), workspace: this.tab.get("workspace") };
  }

  /** Call it once Talus has started. */
  watch(): void {
    this.whereabouts = this.bridge.call("keep", {});
    this.works.relist().catch(() => undefined);
    setInterval(this.keepIfRested, WHILE_RUNNING);
    addEventListener("pagehide", this.keep);
    // A link that differs from the address only in its fragment loads no new page.
    addEventListener("hashchange", () => {
      if (!location.hash.startsWith(WORLD)) return;
      const link = location.hash;
      this.keep();
      leaveLink();
      this.act("follow", { link });
    });
    addEventListener("beforeunload", (event) => {
      this.keep();
      if (this.failures.works !== "" || this.bridge.call("editing", {})) event.preventDefault(); // the browser then asks first
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.keep();
    });
    this.records.watch((name, text) => {
      this.act("record", { name, text });
    });
  }

  noteInput(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.keepIfRested, Math.max(AFTER_INPUT, this.restUntil - performance.now()));
  }

  noteWorkspace(workspace: string): void {
    if (workspace === this.workspace) return;
    if (this.workspace !== "" && !location.hash.startsWith(WORLD)) leaveLink(); // nothing else may hold that world
    this.workspace = workspace;
    this.tab.set("workspace", workspace);
  }

  keepRecord(name: string, text: string): void {
    this.records.set(name, text);
    this.flushTexts();
  }

  /** At once, since the page may be about to go. */
  readonly keep = (): void => {
    this.keepAll(true);
  };

  /** A new name, or a move to the bin, must not wait for keep(): a closing page cannot store a label alone. */
  storeList(): void {
    this.storeAfter(false, () => undefined);
  }

  storePacked(milliseconds: number): void {
    this.restUntil += REST_PER_SAVE * milliseconds;
    this.storeList();
  }

  /** With no hurry, the world is packed during the frames to come, and stored after that. */
  private keepAll(hurry: boolean): void {
    const start = performance.now();
    this.storeAfter(hurry, () => {
      this.keepSettings();
      this.noteWhereabouts(this.bridge.call("keep", {}));
    });
    this.restUntil = start + REST_PER_SAVE * (performance.now() - start);
    if (this.bridge.call("packing", {})) this.wake();
  }

  private storeAfter(hurry: boolean, prepare: () => void): void {
    if (!this.whereabouts) return;
    try {
      prepare();
      this.works.store(hurry);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.report("works", error.message);
    }
  }

  private readonly keepIfRested = (): void => {
    if (performance.now() < this.restUntil || this.bridge.call("packing", {})) this.noteInput();
    else this.keepAll(document.hidden);
  };

  /** If storage fails here, the first attempt to keep something will say so. */
  private recallWork(): Promise<KeptWork | undefined> {
    const recalled = this.works.recall(this.tab.get("work")).catch(() => undefined);
    return Promise.race([recalled, new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE))]);
  }

  /** This tab's changes are laid over what is stored now, which another tab may have changed. */
  private keepSettings(): void {
    const stored = this.lasting.get("settings");
    const { text, copy } = this.bridge.call("settings", { stored });
    if (copy !== undefined) this.lasting.set("set-aside/settings", copy);
    if (text !== stored) this.lasting.set("settings", text);
    this.flushTexts();
  }

  private flushTexts(): void {
    const stored = [this.lasting, this.records].map((texts) => texts.flush()).every(Boolean);
    this.report("texts", stored ? "" : "the browser refuses to store the settings and the puzzle's records");
  }

  private noteWhereabouts(now: Whereabouts): void {
    if (now.work === this.whereabouts?.work && now.query === this.whereabouts.query) return;
    this.whereabouts = now;
    this.tab.set("work", now.work);
    this.tab.set("query", now.work === "" ? now.query : "");
    leaveLink();
  }

  /** A spell of failures gives one notice, which its end takes back. */
  private report(what: keyof Keeper["failures"], cause: string): void {
    const before = this.failures.works || this.failures.texts;
    this.failures[what] = cause;
    const failure = this.failures.works || this.failures.texts;
    if ((failure === "") !== (before === "")) this.act("storing", { failure });
  }
}

function wasReloaded(): boolean {
  return performance.getEntriesByType("navigation").some((entry) => entry instanceof PerformanceNavigationTiming && entry.type === "reload");
}

/** Once there is something to come back to, a reload must not follow the link again. */
function leaveLink(): void {
  const address = new URL(location.href);
  for (const key of [...address.searchParams.keys()].filter(isLinkKey)) address.searchParams.delete(key);
  if (address.hash.startsWith(WORLD)) address.hash = "";
  if (address.href !== location.href) history.replaceState(null, "", address);
}
