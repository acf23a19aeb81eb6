import type { Bridge } from "./bridge";
import { causeOf, element, part } from "./dom";
import { workersStart } from "./frames";
import { facesInUse, withHelper } from "./helper";
import type { Bytes, Call } from "./protocol";

const LARGEST_FILE = 512 * 2 ** 20;
const BETWEEN_DOWNLOADS = 500; // milliseconds

let downloading = Promise.resolve();

/** As a download. They take turns, since WebKit drops one that has not begun when the next is asked for. */
export function save(contents: Blob, name: string): void {
  downloading = downloading.then(() => {
    const link = element("a");
    link.download = name;
    link.href = URL.createObjectURL(contents);
    link.click();
    setTimeout(() => {
      URL.revokeObjectURL(link.href);
    }, 60_000);
    return new Promise((next) => setTimeout(next, BETWEEN_DOWNLOADS));
  });
}

/** By the system's share sheet, and so only during a press. */
export async function share(what: ShareData): Promise<void> {
  try {
    await navigator.share(what);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) throw error; // or else the player closed the sheet
  }
}

/** Brings files to the module, by a picker or a drop, and downloads those that it writes. */
export class Files {
  private readonly picker = part("#picker", HTMLInputElement);
  private opening = Promise.resolve();

  constructor(
    private readonly bridge: Bridge,
    private readonly act: Call,
  ) {
    this.picker.addEventListener("change", () => {
      this.openInTurn([...(this.picker.files ?? [])]);
      this.picker.value = ""; // so that the same file can be chosen again
    });
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("dropping", type === "dragover");
        if (type === "drop") this.openInTurn([...event.dataTransfer.files]);
      });
    }
  }

  /** Only during a click or a key press. */
  pick(endings: string): void {
    this.picker.accept = endings;
    this.picker.click();
  }

  download(name: string): void {
    const bytes = this.bridge.copy(this.bridge.call("download", { name }));
    save(new Blob([bytes], { type: "application/octet-stream" }), name);
  }

  /** If no worker does it, as when the connection has gone, the page's own module will. */
  async haveDone(job: Bytes): Promise<void> {
    let answered = false;
    try {
      const order = this.bridge.copy(job).buffer;
      const { answer } = (await workersStart()) ? await withHelper((send) => send({ order, faces: facesInUse() })) : {};
      if (answer) this.bridge.send(new Uint8Array(answer));
      answered = answer !== undefined;
    } catch (error) {
      console.warn(causeOf(error));
    }
    this.act("endJob", { answered });
  }

  readonly openInTurn = (files: (File | FileSystemFileHandle)[]): void => {
    this.opening = this.opening.then(() => this.open(files));
  };

  private async open(files: (File | FileSystemFileHandle)[]): Promise<void> {
    for (const given of files) {
      try {
        const file = given instanceof File ? given : await given.getFile();
        if (file.size > LARGEST_FILE) throw new Error(`it holds more than the ${LARGEST_FILE / 2 ** 20} MB that a page can open`);
        this.bridge.send(new Uint8Array(await file.arrayBuffer()));
        this.bridge.call("open", { name: file.name });
        this.act("suspend", {});
      } catch (error) {
        this.act("notify", { headline: `${given.name} was not opened`, cause: causeOf(error) });
      }
    }
  }
}
