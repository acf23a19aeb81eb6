// The module has no zlib. It takes and gives a gzip file as gzip's two magic bytes and then the plain ones: see
// src/web/libraries/gzip_by_page.cpp.

const MAGIC = Uint8Array.of(0x1f, 0x8b);
export const LARGEST_FILE = 512 * 2 ** 20;

function isGzip(bytes: Uint8Array): boolean {
  return MAGIC.every((byte, index) => bytes[index] === byte);
}

/** A file of the module's, as it belongs on a disk. */
export async function packed(bytes: Uint8Array<ArrayBuffer>): Promise<Blob> {
  if (!isGzip(bytes)) return new Blob([bytes]);
  const plain = new Blob([bytes.subarray(MAGIC.length)]);
  return new Response(plain.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/** A file from a disk, as the module takes it. Throws an Error that gives the cause. */
export async function unpacked(file: Blob): Promise<Uint8Array> {
  const tooLarge = new Error(`it holds more than the ${LARGEST_FILE / 2 ** 20} MB that a page can open`);
  if (file.size > LARGEST_FILE) throw tooLarge;
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isGzip(bytes)) return bytes;

  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces: Uint8Array[] = [MAGIC];
  let size = MAGIC.length;
  const next = () => reader.read().catch(() => Promise.reject(new Error("the file is damaged or cut short")));
  for (let piece = await next(); !piece.done; piece = await next()) {
    pieces.push(piece.value);
    size += piece.value.length;
    if (size > LARGEST_FILE) throw tooLarge;
  }
  const whole = new Uint8Array(size);
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}
