// Reads clips with FFmpeg.
import { execFileSync } from "node:child_process";

interface Stream {
  codec_type: string;
  codec_name: string;
  width?: number;
  height?: number;
  nb_read_frames: string;
}

/** Decodes all of it, and fails if any of it is damaged. */
export function probe(file: string): { video?: Stream; audio?: Stream; seconds: number } {
  const report = execFileSync("ffprobe", ["-v", "error", "-count_frames", "-show_streams", "-show_format", "-of", "json", file], { encoding: "utf8" });
  const { streams, format } = JSON.parse(report) as { streams: Stream[]; format: { duration: string } };
  const [video, audio] = ["video", "audio"].map((type) => streams.find(({ codec_type }) => codec_type === type));
  return { video, audio, seconds: Number(format.duration) };
}

export function decoded(file: string, ...format: string[]): Buffer {
  return execFileSync("ffmpeg", ["-v", "error", "-xerror", "-i", file, ...format, "-"], { maxBuffer: 2 ** 28 });
}

export function lastFrame(file: string, pixels: number): Buffer {
  return decoded(file, "-f", "rawvideo", "-pix_fmt", "rgb24").subarray(-3 * pixels);
}

export function meanDifference(one: Buffer, other: Buffer): number {
  return one.reduce((sum, value, at) => sum + Math.abs(value - (other[at] ?? 0)), 0) / one.length;
}

/** Of 16-bit samples. */
export function peakOf(samples: Buffer): number {
  return new Int16Array(Uint8Array.from(samples).buffer).reduce((peak, sample) => Math.max(peak, sample), 0);
}

/** The seconds from each packet of sound to the next. */
export function soundSteps(file: string): number[] {
  const report = execFileSync("ffprobe", ["-v", "error", "-select_streams", "a", "-show_entries", "packet=pts_time", "-of", "json", file], { encoding: "utf8" });
  const times = (JSON.parse(report) as { packets: { pts_time: string }[] }).packets.map(({ pts_time }) => Number(pts_time));
  return times.slice(1).map((time, index) => time - (times[index] ?? NaN));
}
