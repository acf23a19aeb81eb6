// A worker that encodes one clip, or reads one file. A page that can have no workers imports it, and gives it a port.
import { Bridge } from "./bridge";
import { type ClipEncoder, encoderFor, findEncoders } from "./clip_encoders";
import type { ClipPlan, Encoders, Relayed, Stage } from "./protocol";

/** One at a time. With no member, it is answered at once. */
export interface Request {
  /** The parcel is the stage's world and then the file. */
  read?: { stage: Stage; name: string; parcel: Blob };
  find?: true;
  plan?: ClipPlan;
  pixels?: ArrayBuffer;
  samples?: ArrayBuffer;
  last?: true;
}

export interface Reply {
  relayed?: Relayed;
  encoders?: Encoders;
  file?: Blob;
  failure?: string;
}

export type Port = Pick<MessagePort, "onmessage" | "postMessage">;

async function readFile({ stage, name, parcel }: NonNullable<Request["read"]>): Promise<Reply> {
  const bridge = await Bridge.load(false);
  bridge.send(new Uint8Array(await parcel.arrayBuffer()));
  const relayed = bridge.call("readForPage", { ...stage, name });
  return { relayed, file: relayed && new Blob([bridge.copy(relayed.world)]) };
}

export function serve(port: Port): void {
  let encoder: ClipEncoder | undefined;
  const answer = async ({ read, find, plan, pixels, samples, last }: Request): Promise<Reply> => {
    if (read) return readFile(read);
    if (find) return { encoders: await findEncoders() };
    if (plan) encoder = await encoderFor(plan);
    if (pixels) await encoder?.addFrame(pixels);
    if (samples) await encoder?.addSound?.(samples);
    return last ? { file: await encoder?.finish() } : {};
  };
  port.onmessage = ({ data }: MessageEvent<Request>) => {
    void answer(data)
      .catch((error: unknown) => ({ failure: error instanceof Error ? error.message : String(error) }))
      .then((reply) => port.postMessage(reply));
  };
}

if (typeof document === "undefined") serve(self as unknown as Port);
