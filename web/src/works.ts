import type { Bridge } from "./bridge";
import { causeOf } from "./dom";
import type { Call, KeptWork, ListedWork } from "./protocol";
import { type Contents, type Listing, WorkDatabase } from "./work_database";

/** With no contents, only the label changes. */
interface Change extends Listing {
  contents?: Contents;
  erased?: boolean;
}

const LOCK = "talus work ";
/** Only a secure context has these. */
const { locks, storage } = navigator as Partial<Navigator>;

/** Takes the module's changes to the list of works into the database, until each is stored, and brings works back. */
export class Works {
  private database: WorkDatabase | undefined;
  private opening: Promise<WorkDatabase> | undefined;
  private readonly unstored = new Map<string, Change>();
  private readonly storing = new Set<Change>();
  private held = { id: "", release: (): void => undefined };
  private askedToPersist = false;

  /** `stored` is called with the cause of each failure, and with nothing once all is stored. */
  constructor(
    private readonly bridge: Bridge,
    private readonly act: Call,
    private readonly stored: (failure: string) => void,
  ) {}

  /** The work of this id, or else the newest that is not in the bin. It sends that work's world. */
  async recall(id: string): Promise<KeptWork | undefined> {
    const all = (await this.list()).sort((one, other) => other.time - one.time);
    const listing = all.find((one) => one.id === id) ?? all.find(({ label }) => label.binned !== true);
    return listing && this.fetch(listing);
  }

  /** Gives the module the list as it is now. */
  async relist(): Promise<void> {
    const held = ((await locks?.query().catch(() => undefined))?.held ?? []).map(({ name }) => name);
    const listings = await this.list();
    this.bridge.call("forgetWorks", {});
    for (const listing of listings) {
      const inUse = held.includes(LOCK + listing.id);
      this.bridge.call("listWork", { ...listed(listing), inUse });
    }
  }

  async resume(id: string): Promise<void> {
    try {
      const listing = (await this.list()).find((one) => one.id === id);
      if (!listing) throw new Error("it is no longer there");
      await this.relist();
      this.act("resume", await this.fetch(listing));
    } catch (error) {
      this.act("notify", { headline: "The work could not be opened", cause: causeOf(error) });
    }
  }

  /** One that was kept without a picture gets it from its world. */
  async picture(id: string): Promise<ImageBitmap> {
    let png = await this.read(id, "picture");
    if (png.length === 0) {
      this.bridge.send(await this.read(id, "world"));
      png = this.bridge.copy(this.bridge.call("workPicture", {}));
    }
    return createImageBitmap(new Blob([png]));
  }

  /** Starts storing all that is new, and all that has failed before. Only in a `hurry` does it wait for worlds to be packed. */
  store(hurry: boolean): void {
    const { bridge } = this;
    for (let change; (change = bridge.call("workChange", { hurry })); ) {
      const { id, time, erased, copy } = change;
      const waiting = this.unstored.get(id);
      const label = { ...waiting?.label, ...(JSON.parse(change.label) as object), ...(copy && { overlayText: copy.overlayText }) };
      const contents = copy && { world: bridge.copy(copy.world), picture: bridge.copy(copy.picture), capture: bridge.copy(copy.capture) };
      this.unstored.set(id, { id, time, label, erased, contents: contents ?? waiting?.contents });
      if (copy) this.hold(id);
    }
    this.writeOn();
  }

  /** A label alone waits for the worlds: a closing page cannot finish changing it, and would lose all that came after. */
  private writeOn(): void {
    const changes = [...this.unstored.values()];
    const whole = changes.filter(({ contents, erased }) => contents !== undefined || erased);
    for (const change of whole.length > 0 ? whole : changes) if (!this.storing.has(change)) void this.write(change);
  }

  private async write(change: Change): Promise<void> {
    const { contents, erased, ...listing } = change;
    this.storing.add(change);
    try {
      const database = this.database ?? (await this.open());
      await (erased ? database.erase(listing.id) : contents ? database.keep(listing, contents) : database.relabel(listing));
      if (this.unstored.get(change.id) === change) this.unstored.delete(change.id);
      if (this.unstored.size === 0) this.stored("");
      else if (this.storing.size === 1) this.writeOn();
      if (!this.askedToPersist) void storage?.persist().catch(() => false);
      this.askedToPersist = true;
    } catch (error) {
      this.database?.close(); // the browser may have dropped the connection
      this.database = undefined;
      this.stored(causeOf(error));
    } finally {
      this.storing.delete(change);
    }
  }

  /** Tells other tabs that this one is at work on it. */
  private hold(id: string): void {
    if (id === this.held.id) return;
    this.held.release();
    const released = new Promise<void>((release) => (this.held = { id, release }));
    locks?.request(LOCK + id, () => released).catch(() => undefined);
  }

  private async open(): Promise<WorkDatabase> {
    try {
      return (this.database ??= await (this.opening ??= WorkDatabase.open()));
    } finally {
      this.opening = undefined;
    }
  }

  /** With no database, it has only what waits for one. */
  private async list(): Promise<Listing[]> {
    const waiting = new Map(this.unstored);
    const stored = await this.open()
      .then((database) => database.list())
      .catch(() => []);
    const all = new Map(stored.map((listing) => [listing.id, listing]));
    for (const change of new Map([...waiting, ...this.unstored]).values()) {
      const old = all.get(change.id);
      if (change.erased) all.delete(change.id);
      else if (old || change.contents) all.set(change.id, { ...change, label: { ...old?.label, ...change.label } });
    }
    return [...all.values()];
  }

  private async read(id: string, part: keyof Contents): Promise<Uint8Array<ArrayBuffer>> {
    return this.unstored.get(id)?.contents?.[part] ?? (await this.open()).read(id, part);
  }

  private async fetch(listing: Listing): Promise<KeptWork> {
    const [world, capture] = await Promise.all([this.read(listing.id, "world"), this.read(listing.id, "capture")]);
    const { overlayText } = listing.label;
    this.bridge.send(world);
    return { ...listed(listing), overlayText: typeof overlayText === "string" ? overlayText : "", capture: new TextDecoder().decode(capture) };
  }
}

function listed({ id, time, label }: Listing): ListedWork {
  return { id, time, label: JSON.stringify({ ...label, overlayText: undefined }) };
}
