import type { Bridge } from "./bridge";
import { causeOf } from "./dom";
import { save, share } from "./files";
import { type Send, withHelper } from "./helper";
import type { Ask, Call, ClipTicket } from "./protocol";

const PROGRESS_INTERVAL = 200; // milliseconds

/** Carries a clip from the module, which draws it between frames, to an encoder, and then to the player. */
export class Clips {
  private found = false;
  private waiting: File | undefined;

  constructor(
    private readonly bridge: Bridge,
    private readonly act: Call,
    private readonly wake: () => void,
  ) {}

  async answer({ findEncoders, makeClip, useClip }: Ask): Promise<void> {
    if (useClip) await this.use(useClip);
    if (makeClip) await this.make(makeClip);
    if (!findEncoders || this.found) return;
    const { encoders } = await withHelper((send) => send({ find: true }));
    this.found = true;
    if (encoders) this.act("encoders", encoders);
  }

  private async make({ number, name }: ClipTicket): Promise<void> {
    const progress = setInterval(this.wake, PROGRESS_INTERVAL);
    try {
      const blob = await withHelper((send) => this.feed(number, send));
      if (!blob) return;
      const file = new File([blob], name, { type: blob.type });
      // A browser opens its share sheet only during a press, and the one that began the clip is long over.
      const waits = "canShare" in navigator && navigator.canShare({ files: [file] });
      if (waits) this.waiting = file;
      else save(file, name);
      this.act("endClip", { number, waits, size: file.size });
    } catch (error) {
      this.act("endClip", { number, failure: causeOf(error) });
    } finally {
      clearInterval(progress);
    }
  }

  /** Each piece is made while the one before is encoded, and the wait for that is the page's turn. Nothing if cancelled. */
  private async feed(number: number, send: Send): Promise<Blob | undefined> {
    const { bridge } = this;
    const next = () => bridge.call("clipPiece", { number });
    let reply = send({});
    for (let piece = next(); piece; piece = next()) {
      const { plan, picture, samples, last } = piece;
      const request = { plan, pixels: picture && bridge.copy(picture).buffer, samples: samples && bridge.copy(samples).buffer, last };
      await reply;
      reply = send(request);
      if (!last) continue;
      const { file } = await reply;
      return next() && file;
    }
    reply.catch(() => undefined);
    return undefined;
  }

  private async use(wish: NonNullable<Ask["useClip"]>): Promise<void> {
    const file = this.waiting;
    if (!file) return;
    if (wish === "drop") this.waiting = undefined;
    if (wish === "download") save(file, file.name);
    if (wish === "share") await share({ files: [file] });
  }
}
