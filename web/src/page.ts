import type { Attempt } from "./attempt";
import { type Bridge, Refusal } from "./bridge";
import { Clips } from "./clips";
import { causeOf, narrowScreen, part } from "./dom";
import { Files, share } from "./files";
import { Frames } from "./frames";
import { watchKeys, watchPointer } from "./input";
import { takeLaunchedFiles } from "./installing";
import { Keeper } from "./keeper";
import { Midi } from "./midi";
import { Overlay } from "./overlay";
import { Panels } from "./panels";
import type { Ask, Bytes, Call, Frame } from "./protocol";
import { PuzzleCanvas } from "./puzzle";
import { Shelf } from "./shelf";
import { Speaker } from "./speaker";
import { Stamps } from "./stamps";
import { Thumbnails } from "./thumbnails";
import { WorldCanvas } from "./world_canvas";

const PANEL_INTERVAL = 100; // milliseconds between looks at the panels, while there is no input
const SLOW_CHORE = 200; // milliseconds, after which a toast tells of it

/** The parts that need Talus to have started. */
interface Parts {
  panels: Panels;
  world: WorldCanvas;
  speaker: Speaker;
}

/** Joins the parts, and draws frames for as long as anything moves. */
export class Page {
  private readonly surface = part("#surface", HTMLElement);
  private parts: Parts | undefined;
  private alarm = 0;
  private panelsDue = 0;
  private inPuzzle = false;

  /** A call on the player's behalf: Talus's asks are then answered, and a frame follows. A refusal is a notice. */
  readonly act: Call = (name, given) => {
    try {
      return this.bridge.call(name, given);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.bridge.call("notify", { headline: "That could not be done", cause: error.message });
      return undefined;
    } finally {
      if (name === "edit") this.keeper.storeList();
      this.answerAsks();
      this.keeper.noteInput();
      this.wake();
    }
  };

  private readonly frames: Frames;
  private readonly keeper: Keeper;
  private readonly shelf = new Shelf(this.act);
  private readonly stamps: Stamps;
  private readonly files: Files;
  private readonly clips: Clips;
  private readonly midi: Midi;
  private readonly overlay: Overlay;
  private readonly puzzle: PuzzleCanvas;

  constructor(private readonly bridge: Bridge) {
    this.frames = new Frames(this.frame);
    this.keeper = new Keeper(bridge, this.act, this.wake);
    this.stamps = new Stamps(bridge, this.act);
    this.files = new Files(bridge, this.act);
    this.clips = new Clips(bridge, this.act, this.wake);
    this.midi = new Midi(bridge, this.act, this.describe);
    this.overlay = new Overlay(bridge);
    this.puzzle = new PuzzleCanvas(bridge, this.act);
  }

  async start(attempt: Attempt): Promise<void> {
    const { bridge, act, surface } = this;
    const recalled = await attempt.begin(this.keeper.recall(), bridge.threads);
    if ("preset" in recalled.link) document.body.dataset.workspace = "particles"; // for the room that it leaves
    const room = { width: surface.clientWidth, height: surface.clientHeight, narrow: narrowScreen.matches };
    const furniture = bridge.call("start", { ...recalled, ...room, aside: this.shelf.all(), threads: bridge.threads });
    const drawing = new URLSearchParams(location.search).get("drawing") ?? "";
    const parts = {
      panels: new Panels(bridge, act, furniture, new Thumbnails(bridge, this.keeper.works)),
      world: new WorldCanvas(bridge, surface, drawing, this.wake),
      speaker: new Speaker(bridge),
    };
    this.parts = parts;
    this.describe();
    parts.panels.refresh();
    if (attempt.notice) bridge.call("notify", attempt.notice);
    this.frame();

    watchPointer(surface, () => (this.inPuzzle ? this.puzzle : parts.world).density, act);
    watchKeys(act);
    const suspend = () => {
      act("suspend", {});
      if (document.hidden) this.frame(); // which either stops the notes, or hands the time to a worker
    };
    for (const type of ["blur", "pagehide"]) addEventListener(type, suspend);
    document.addEventListener("visibilitychange", suspend);
    this.keeper.watch();
    takeLaunchedFiles(this.files.openInTurn);
    new ResizeObserver(this.wake).observe(surface);
    document.fonts.addEventListener("loadingdone", this.wake);
    surface.addEventListener("contextrestored", this.wake, { capture: true });
  }

  private readonly describe = (): void => {
    this.bridge.call("describePage", {
      address: location.href.replace(/[?#].*/, ""),
      touch: matchMedia("(pointer: coarse)").matches,
      fullScreen: document.fullscreenEnabled,
      shareSheet: "share" in navigator,
      ...this.midi.describe(),
    });
    this.wake();
  };

  private readonly wake = (): void => {
    this.panelsDue = 0;
    this.frames.request();
  };

  private readonly frame = (): void => {
    this.frames.served();
    clearTimeout(this.alarm);
    if (!this.parts) return;
    const { panels, world, speaker } = this.parts;
    if (!document.hidden && performance.now() >= this.panelsDue) this.refreshPanels(panels);
    const frame = document.hidden ? this.bridge.call("hiddenFrame", {}) : world.guard(() => this.draw(panels, world));
    speaker.wake();
    this.midi.flush();
    this.answerAsks();

    this.frames.keepTime(frame.performing);
    if (frame.awake) {
      this.frames.request();
      return;
    }
    this.refreshPanels(panels);
    if (frame.sleepLimit !== undefined) this.alarm = window.setTimeout(this.wake, frame.sleepLimit + 1);
  };

  private draw(panels: Panels, world: WorldCanvas): Frame {
    const { canvas, density } = this.inPuzzle ? this.puzzle : world;
    const { clientWidth: roomWidth, clientHeight: roomHeight } = this.surface;
    const width = Math.max(1, Math.round(roomWidth * density));
    const height = Math.max(1, Math.round(roomHeight * density));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const frame = this.bridge.call("frame", { width, height, density, roomWidth, roomHeight });
    if (frame.painted) world.paint(frame.painted);
    if (frame.overlay) this.overlay.draw(frame.overlay, canvas, density);
    if (frame.puzzle) this.puzzle.draw(frame.puzzle);
    if (frame.trial) panels.dialog.showTrial(frame.trial);
    if (frame.glimpse) this.bridge.show(frame.glimpse, part("#glimpse", HTMLCanvasElement));
    return frame;
  }

  private refreshPanels(panels: Panels): void {
    const { workspace } = panels.refresh();
    this.panelsDue = performance.now() + PANEL_INTERVAL;
    this.inPuzzle = workspace === "puzzle";
    this.keeper.noteWorkspace(workspace);
  }

  // At once, since a browser opens a picker or fills the screen only during the player's own click or key press.
  private answerAsks(): void {
    for (const ask of this.bridge.call("asks", {})) {
      this.answer(ask).catch((error: unknown) => {
        this.act("notify", { headline: "The browser refused that", cause: causeOf(error) });
      });
    }
  }

  private async relay(job: Bytes): Promise<void> {
    const toast = window.setTimeout(this.wake, SLOW_CHORE);
    await this.files.haveDone(job);
    clearTimeout(toast);
    if (document.hidden) this.frame(); // which does the rest of the chore
  }

  private async answer(ask: Ask): Promise<void> {
    if (ask.open !== undefined) this.files.pick(ask.open);
    if (ask.record) this.keeper.keepRecord(ask.record.name, ask.record.text);
    if (ask.aside) this.shelf.keep(ask.aside.name, ask.aside.text);
    if (ask.midiPort !== undefined) this.midi.choose(ask.midiPort);
    if (ask.search) this.parts?.panels.palette.focusSearch();
    if (ask.download !== undefined) this.files.download(ask.download);
    if (ask.choreEnded) this.keeper.noteInput();
    if (ask.worksPacked !== undefined) this.keeper.storePacked(ask.worksPacked);
    if (ask.job) await this.relay(ask.job);
    if (ask.findEncoders ?? ask.makeClip ?? ask.useClip) await this.clips.answer(ask);
    if (ask.stamp) await this.stamps.keep(ask.stamp.name, ask.stamp.bytes);
    if (ask.listStamps) await this.stamps.relist();
    if (ask.findMidi) await this.midi.find();
    if (ask.openWork !== undefined) await this.keeper.works.resume(ask.openWork);
    if (ask.listWorks) {
      this.keeper.keep();
      await this.keeper.works.relist();
      this.wake();
    }
    if (ask.fullScreen) await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    if (ask.send !== undefined) await share({ url: ask.send });
    if (ask.copy !== undefined) {
      if (!isSecureContext) throw new Error("it has no clipboard on this host. Share again, and copy the link from its field");
      await navigator.clipboard.writeText(ask.copy);
      this.act("notify", { headline: "The link is on the clipboard" });
    }
  }
}
