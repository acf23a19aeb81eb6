import type { Bridge } from "./bridge";

const BLOCK = 1024; // frames
const LEAST_LEAD = 0.07; // seconds of sound that are queued ahead; more after each gap
const MOST_LEAD = 0.25;
const PULL_INTERVAL = 15; // milliseconds
const SILENT_BLOCKS_TO_REST = 100;

/**
 * Plays the module's samples through Web Audio, as blocks that are scheduled end to end. Unlike a worklet, that needs
 * neither a secure host nor shared memory. The module places each note by its tick, so late blocks do not blur a beat.
 */
export class Speaker {
  private context: AudioContext | undefined;
  private next = 0; // the frame of the context at which the next block starts
  private lead = LEAST_LEAD;
  private silentBlocks = 0;
  private timer = 0;

  constructor(private readonly bridge: Bridge) {
    // A browser allows sound only after one of these.
    for (const type of ["pointerup", "keydown", "mousedown"]) addEventListener(type, this.allow, { capture: true });
  }

  /** Call it whenever the world may have made a sound. */
  wake(): void {
    this.silentBlocks = 0;
    this.pull();
  }

  private readonly allow = (): void => {
    this.context ??= new AudioContext({ latencyHint: "interactive" });
    if (this.context.state !== "running") void this.context.resume();
  };

  private readonly pull = (): void => {
    const { context } = this;
    clearTimeout(this.timer);
    if (context?.state !== "running") return;
    const rate = context.sampleRate;
    const now = context.currentTime * rate;
    if (this.next < now) {
      if (this.next > 0) this.lead = Math.min(MOST_LEAD, this.lead + 0.02);
      this.next = Math.ceil(now + (this.lead * rate) / 2);
    }
    for (; this.next < now + this.lead * rate; this.next += BLOCK) this.playBlock(context);
    if (this.silentBlocks < SILENT_BLOCKS_TO_REST) this.timer = window.setTimeout(this.pull, PULL_INTERVAL);
    else this.next = 0;
  };

  private playBlock(context: AudioContext): void {
    const bytes = this.bridge.call("sound", { rate: context.sampleRate, frames: BLOCK });
    this.silentBlocks = bytes ? 0 : this.silentBlocks + 1;
    if (!bytes) return;
    const stereo = new Float32Array(this.bridge.copy(bytes).buffer);
    const buffer = context.createBuffer(2, BLOCK, context.sampleRate);
    for (const channel of [0, 1]) {
      const samples = buffer.getChannelData(channel);
      for (let frame = 0; frame < BLOCK; frame++) samples[frame] = stereo[2 * frame + channel] ?? 0;
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.next / context.sampleRate);
  }
}
