import type { Bridge } from "./bridge";
import { causeOf } from "./dom";
import type { Bytes, Call } from "./protocol";
import { failure, outcome } from "./work_database";

const STORE = "stamps";

/** Keeps the player's stamps in IndexedDB, by name. Each is the bytes of a .talus file. */
export class Stamps {
  private readonly unstored = new Set<string>(); // the module has these, for as long as the page lasts
  private changes = 0;

  constructor(
    private readonly bridge: Bridge,
    private readonly act: Call,
  ) {}

  /** With no bytes, it deletes. A stamp never takes the place of one that another tab has just stored. */
  async keep(name: string, bytes: Bytes | undefined): Promise<void> {
    const copy = bytes && this.bridge.copy(bytes);
    ++this.changes;
    if (copy) this.unstored.add(name);
    try {
      await transact("readwrite", (store) => (copy ? store.add(copy, name) : store.delete(name)));
      this.unstored.delete(name);
    } catch (error) {
      if (!copy && this.unstored.delete(name)) return;
      this.act("notify", { headline: copy ? "The stamp will not survive a reload" : "The stamp was not deleted", cause: causeOf(error) });
    }
  }

  /** Gives the module those that are stored now. If storage fails here, the first attempt to keep one will say so. */
  async relist(): Promise<void> {
    const changes = this.changes;
    const found = await transact("readonly", (store) => [store.getAllKeys(), store.getAll()] as const).catch(() => undefined);
    if (!found) return;
    if (changes !== this.changes) return this.relist();
    const [keys, values] = found;
    const names = [...this.unstored];
    keys.result.forEach((name, index) => {
      const bytes: unknown = values.result[index];
      if (typeof name !== "string" || !(bytes instanceof Uint8Array) || this.unstored.has(name)) return;
      this.bridge.send(bytes);
      this.bridge.call("takeStamp", { name });
      names.push(name);
    });
    this.act("keepStamps", { names });
  }
}

/** Gives what `work` returns, once all that it has asked for is done. */
async function transact<Result>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Result): Promise<Result> {
  const opening = indexedDB.open("talus-stamps", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await outcome(opening);
  try {
    const transaction = database.transaction(STORE, mode);
    const result = work(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => {
        reject(failure(transaction.error));
      };
    });
    return result;
  } finally {
    database.close();
  }
}
