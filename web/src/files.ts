import type { Bridge } from "./bridge";
import { causeOf, element, part } from "./dom";
import { withHelper } from "./helper";
import type { Reply } from "./helper_worker";
import type { Call } from "./protocol";

const LARGEST_FILE = 512 * 2 ** 20;
const QUICK_FILE = 256 * 2 ** 10; // a smaller one is read in less time than it takes to hand it over

/** As a download. */
export function save(contents: Blob, name: string): void {
  const link = element("a");
  link.download = name;
  link.href = URL.createObjectURL(contents);
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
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

  private openInTurn(files: File[]): void {
    this.opening = this.opening.then(() => this.open(files));
  }

  /** A large picture or canvas, as a world. The page's own module opens anything else, or says why it cannot. */
  private async readElsewhere(file: File): Promise<Reply> {
    if (file.size < QUICK_FILE || /\.talus$/i.test(file.name)) return {};
    this.act("notify", { headline: `Opening ${file.name}…` });
    const stage = this.bridge.call("stage", {});
    const read = { stage, name: file.name, parcel: new Blob([this.bridge.copy(stage.world), file]) };
    return withHelper((send) => send({ read })).catch(() => ({}));
  }

  private async open(files: File[]): Promise<void> {
    for (const file of files) {
      try {
        if (file.size > LARGEST_FILE) throw new Error(`it holds more than the ${LARGEST_FILE / 2 ** 20} MB that a page can open`);
        const { relayed, file: world } = await this.readElsewhere(file);
        this.bridge.send(new Uint8Array(await (world ?? file).arrayBuffer()));
        this.bridge.call("open", { name: file.name, relayed });
        this.act("suspend", {});
      } catch (error) {
        this.act("notify", { headline: `${file.name} was not opened`, cause: causeOf(error) });
      }
    }
  }
}
