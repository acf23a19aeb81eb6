// A worker that encodes one clip, or does one job. A page that can have no workers imports it, and gives it a port.
import { Bridge } from "./bridge";
import { type ClipEncoder, encoderFor, findEncoders } from "./clip_encoders";
import type { ClipPlan, Encoders } from "./protocol";

export type Face = [family: string, source: string, descriptors: FontFaceDescriptors];

/** One at a time. With no member, it is answered at once. */
export interface Request {
  order?: ArrayBuffer;
  /** With an order: a picture may have signs in it. */
  faces?: Face[];
  find?: true;
  plan?: ClipPlan;
  pixels?: ArrayBuffer;
  samples?: ArrayBuffer;
  last?: true;
}

export interface Reply {
  answer?: ArrayBuffer;
  encoders?: Encoders;
  file?: Blob;
  failure?: string;
}

export type Port = Pick<MessagePort, "onmessage" | "postMessage">;

async function work(order: ArrayBuffer, faces: Face[]): Promise<Reply> {
  const { fonts } = self as unknown as { fonts: FontFaceSet };
  const loading = Promise.allSettled(faces.map(async (face) => fonts.add(await new FontFace(...face).load())));
  const [bridge] = await Promise.all([Bridge.load(false), loading]);
  bridge.send(new Uint8Array(order));
  return { answer: bridge.copy(bridge.call("workJob", {})).buffer };
}

export function serve(port: Port): void {
  let encoder: ClipEncoder | undefined;
  const answer = async ({ order, faces = [], find, plan, pixels, samples, last }: Request): Promise<Reply> => {
    if (order) return work(order, faces);
    if (find) return { encoders: await findEncoders() };
    if (plan) encoder = await encoderFor(plan);
    if (pixels) await encoder?.addFrame(pixels);
    if (samples) await encoder?.addSound?.(samples);
    return last ? { file: await encoder?.finish() } : {};
  };
  port.onmessage = ({ data }: MessageEvent<Request>) => {
    void answer(data)
      .catch((error: unknown): Reply => ({ failure: error instanceof Error ? error.message : String(error) }))
      .then((reply) => port.postMessage(reply, { transfer: [reply.answer ?? []].flat() }));
  };
}

if (typeof document === "undefined") serve(self as unknown as Port);
