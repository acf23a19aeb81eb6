// Turns a clip's frames and samples into a file: a GIF by Talus's own encoder, and a video by the browser's.
import {
  type AudioCodec,
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  CanvasSource,
  type EncodedPacket,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from "mediabunny";

import { Bridge } from "./bridge";
import type { ClipPlan, Encoders } from "./protocol";

export interface ClipEncoder {
  /** Four bytes a pixel, of which the last means nothing. */
  addFrame(pixels: ArrayBuffer): Promise<void> | void;
  /** Floats, left and right by turns. They come after all the frames. */
  addSound?(samples: ArrayBuffer): Promise<void>;
  finish(): Promise<Blob> | Blob;
}

/** The best first. Many players take no Opus in an MP4, but some browsers have no encoder for AAC. */
const CODECS = {
  mp4: { video: ["avc"], audio: ["aac", "opus"] },
  webm: { video: ["vp9", "vp8"], audio: ["opus"] },
} as const;

const BITS_A_PIXEL = 0.25; // falling grains are noise, which needs more than film does
const MOST_VIDEO_BITS = 16e6;
const SOUND = { numberOfChannels: 2, quality: new Quality({ bitrate: 128_000 }) };

const IN_WEBKIT_GTK = /Linux.*AppleWebKit\/605/.test(navigator.userAgent);

// Mediabunny measures an encoder's delay of a few milliseconds by decoding a click, and goes without if there is no decoder.
// Reading that decoder's samples crashes WebKitGTK.
if (IN_WEBKIT_GTK) Reflect.deleteProperty(globalThis, "AudioDecoder");

/** WebKitGTK stamps each packet of sound with the time and the length of the last samples that it was given. */
function soundSource(codec: AudioCodec, sampleRate: number): AudioSampleSource {
  const duration = codec === "opus" ? 0.02 : 1024 / sampleRate; // seconds
  let packets = 0;
  const restamp = (packet: EncodedPacket) => Object.assign(packet, { timestamp: duration * packets++, duration });
  return new AudioSampleSource({ codec, quality: SOUND.quality, onEncodedPacket: IN_WEBKIT_GTK ? restamp : undefined });
}

async function codecsFor(format: keyof typeof CODECS, size?: { width: number; height: number }) {
  // In this order: WebKitGTK crashes if it is asked about video before anything has started its GStreamer.
  const audio = await getFirstEncodableAudioCodec([...CODECS[format].audio], SOUND);
  const video = await getFirstEncodableVideoCodec([...CODECS[format].video], size);
  return { video: video ?? undefined, audio: audio ?? undefined };
}

export async function findEncoders(): Promise<Encoders> {
  const [mp4, webm] = await Promise.all([codecsFor("mp4"), codecsFor("webm")]);
  return { mp4, webm };
}

async function gifEncoder({ width, height, rate }: ClipPlan): Promise<ClipEncoder> {
  const bridge = await Bridge.load(false);
  const parts: Blob[] = [];
  const addFrame = (pixels: ArrayBuffer) => {
    bridge.send(new Uint8Array(pixels));
    const bytes = bridge.call("encodeGif", { width, height, rate });
    if (bytes.size > 0) parts.push(new Blob([bridge.copy(bytes)]));
  };
  return {
    addFrame,
    finish() {
      addFrame(new ArrayBuffer(0));
      return new Blob(parts, { type: "image/gif" });
    },
  };
}

async function videoEncoder(format: keyof typeof CODECS, { width, height, rate, sampleRate }: ClipPlan): Promise<ClipEncoder> {
  const codecs = await codecsFor(format, { width, height });
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!codecs.video || !context) throw new Error(`this browser cannot encode ${width} × ${height} pixels; choose a smaller size`);
  const target = new BufferTarget();
  const output = new Output({ target, format: format === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat() });
  const bitrate = Math.round(Math.min(BITS_A_PIXEL * width * height * rate, MOST_VIDEO_BITS));
  const video = new CanvasSource(canvas, { codec: codecs.video, quality: new Quality({ bitrate }) });
  output.addVideoTrack(video, { frameRate: rate });
  const audio = codecs.audio && sampleRate !== undefined ? soundSource(codecs.audio, sampleRate) : undefined;
  if (audio) output.addAudioTrack(audio);
  await output.start();

  let frames = 0;
  let sounded = 0; // seconds
  return {
    async addFrame(pixels) {
      const bytes = new Uint8ClampedArray(pixels);
      for (let at = 3; at < bytes.length; at += 4) bytes[at] = 255;
      context.putImageData(new ImageData(bytes, width, height), 0, 0);
      await video.add(frames++ / rate, 1 / rate);
    },
    async addSound(data) {
      if (!audio || sampleRate === undefined || data.byteLength === 0) return;
      const sample = new AudioSample({ data, format: "f32", numberOfChannels: 2, sampleRate, timestamp: sounded });
      sounded += sample.duration;
      await audio.add(sample);
      sample.close();
    },
    async finish() {
      await output.finalize();
      return new Blob([target.buffer ?? ""], { type: `video/${format}` });
    },
  };
}

export function encoderFor(plan: ClipPlan): Promise<ClipEncoder> {
  return plan.format === "gif" ? gifEncoder(plan) : videoEncoder(plan.format, plan);
}
