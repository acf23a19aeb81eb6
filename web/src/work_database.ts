// The works in IndexedDB. Their labels are apart, so that a list reads no world.

/** The label is that of src/app/session/works/work.hpp, and also has the overlay's text. */
export interface Listing {
  id: string;
  time: number;
  label: Record<string, unknown>;
}

export interface Contents {
  world: Uint8Array<ArrayBuffer>;
  picture: Uint8Array<ArrayBuffer>;
  capture: Uint8Array<ArrayBuffer>;
}

const STORES = ["labels", "worlds"];
const PARTS = ["world", "picture", "capture"] as const;
const keyOf = (id: string, part: keyof Contents) => (part === "world" ? id : `${id}/${part}`);
export const failure = (error: DOMException | null) => error ?? new Error("the browser's storage failed");

export function outcome<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(failure(request.error));
    };
  });
}

/** A world is worth listing even if what stands for its label is none. */
function asListing(id: string, stored: unknown): Listing {
  const { time, label } = Object(stored) as Record<string, unknown>;
  return { id, time: Number.isFinite(time) ? Number(time) : 0, label: { ...(Object(label) as object) } };
}

/** Version 0.1.0 stored a world as gzip's two magic bytes, and then its plain ones. */
async function asGzip(stored: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const DEFLATE = 8;
  if (stored[2] === DEFLATE) return stored;
  const packed = new Blob([stored.subarray(2)]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** What writes is under way by the time that it returns, so that a page may call it as it closes. */
export class WorkDatabase {
  private constructor(private readonly database: IDBDatabase) {}

  static async open(): Promise<WorkDatabase> {
    const request = indexedDB.open("talus", 1);
    request.onupgradeneeded = () => {
      for (const name of STORES) request.result.createObjectStore(name);
    };
    return new WorkDatabase(await outcome(request));
  }

  close(): void {
    this.database.close();
  }

  async list(): Promise<Listing[]> {
    const labels = this.database.transaction("labels").objectStore("labels");
    const [ids, stored] = await Promise.all([outcome(labels.getAllKeys()), outcome<unknown[]>(labels.getAll())]);
    return ids.flatMap((id, index) => (typeof id === "string" ? [asListing(id, stored[index])] : []));
  }

  /** Empty if the work has no such part. */
  async read(id: string, part: keyof Contents): Promise<Uint8Array<ArrayBuffer>> {
    const stored: unknown = await outcome(this.database.transaction("worlds").objectStore("worlds").get(keyOf(id, part)));
    if (!(stored instanceof Uint8Array)) return new Uint8Array();
    const bytes = stored as Uint8Array<ArrayBuffer>;
    return part === "world" ? asGzip(bytes) : bytes;
  }

  keep(listing: Listing, contents: Contents): Promise<void> {
    return this.write((labels, worlds) => {
      labels.put(listing, listing.id);
      for (const part of PARTS) worlds.put(contents[part], keyOf(listing.id, part));
      labels.transaction.commit();
    });
  }

  /** What the new label lacks stays as it was. */
  relabel({ id, label }: Listing): Promise<void> {
    return this.write((labels) => {
      const request: IDBRequest<unknown> = labels.get(id);
      request.onsuccess = () => {
        const old = asListing(id, request.result);
        if (request.result !== undefined) labels.put({ ...old, label: { ...old.label, ...label } }, id);
      };
    });
  }

  erase(id: string): Promise<void> {
    return this.write((labels, worlds) => {
      labels.delete(id);
      for (const part of PARTS) worlds.delete(keyOf(id, part));
    });
  }

  private write(change: (labels: IDBObjectStore, worlds: IDBObjectStore) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const transaction = this.database.transaction(STORES, "readwrite");
      transaction.oncomplete = () => {
        resolve();
      };
      transaction.onabort = () => {
        reject(failure(transaction.error));
      };
      try {
        change(transaction.objectStore("labels"), transaction.objectStore("worlds"));
      } catch (error) {
        transaction.abort();
        throw error;
      }
    });
  }
}
