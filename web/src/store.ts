// What outlasts the page. A browser may refuse any of it, as in a private window or with a full disk.
import type { WorkLabel } from "./protocol";

const PREFIX = "talus:";
const WORKS_KEPT = 5;

/** Small texts, in localStorage or sessionStorage. */
export class Texts {
  constructor(
    private readonly storage: () => Storage,
    private readonly folder = "",
  ) {}

  all(): Record<string, string> {
    const start = PREFIX + this.folder;
    try {
      const entries = Object.entries<string>(this.storage()).filter(([key]) => key.startsWith(start));
      return Object.fromEntries(entries.map(([key, text]) => [key.slice(start.length), text]));
    } catch {
      return {};
    }
  }

  get(name: string): string {
    return this.all()[name] ?? "";
  }

  /** An empty text removes it. Returns whether the browser allowed it. */
  set(name: string, text: string): boolean {
    try {
      if (text === "") this.storage().removeItem(PREFIX + this.folder + name);
      else this.storage().setItem(PREFIX + this.folder + name, text);
      return true;
    } catch {
      return false;
    }
  }
}

export interface Work {
  id: string;
  time: number;
  label: WorkLabel;
}

function outcome<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error("the browser's storage failed"));
    };
  });
}

/** The worlds of the last few tabs, in IndexedDB. Their labels are apart, so that a list reads no world. */
export class Works {
  private constructor(private readonly database: IDBDatabase) {}

  static async open(): Promise<Works> {
    const request = indexedDB.open("talus", 1);
    request.onupgradeneeded = () => {
      for (const name of ["labels", "worlds"]) request.result.createObjectStore(name);
    };
    return new Works(await outcome(request));
  }

  /** Newest first. It also clears out all but the newest few. */
  async survey(): Promise<Work[]> {
    const transaction = this.database.transaction(["labels", "worlds"], "readwrite");
    const works = (await outcome(transaction.objectStore("labels").getAll())) as Work[];
    works.sort((one, other) => other.time - one.time);
    for (const { id } of works.splice(WORKS_KEPT)) {
      for (const name of transaction.objectStoreNames) transaction.objectStore(name).delete(id);
    }
    return works;
  }

  async world({ id }: Work): Promise<Uint8Array> {
    const world: unknown = await outcome(this.database.transaction("worlds").objectStore("worlds").get(id));
    if (!(world instanceof Uint8Array)) throw new Error("it is no longer there");
    return world;
  }

  /** All is under way by the time that it returns, so that a page may call it as it closes. */
  keep(work: Work, world: Uint8Array): Promise<void> {
    return new Promise((resolve, reject) => {
      const transaction = this.database.transaction(["labels", "worlds"], "readwrite");
      transaction.objectStore("labels").put(work, work.id);
      transaction.objectStore("worlds").put(world, work.id);
      transaction.oncomplete = () => {
        resolve();
      };
      transaction.onabort = () => {
        reject(transaction.error ?? new Error("the browser's storage failed"));
      };
      transaction.commit();
    });
  }
}
