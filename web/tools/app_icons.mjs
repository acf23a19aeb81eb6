// The installed app's icons, drawn from the desktop's.
import { readFile } from "node:fs/promises";

import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFile(new URL("../node_modules/@resvg/resvg-wasm/index_bg.wasm", import.meta.url)));
const tile = await readFile(new URL("../../packaging/talus.svg", import.meta.url), "utf8");

/**
 * For a system that cuts its own shape: the tile's colour fills a square of this side, with the grains in its middle.
 * @param {number} side
 */
function bled(side) {
  const [x, y] = [64 - side / 2, 67 - side / 2];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${side} ${side}"><style>svg svg > rect { display: none }</style>
    <rect x="${x}" y="${y}" width="${side}" height="${side}" fill="url(#night)"/>${tile}</svg>`;
}

/** @type {(svg: string, pixels: number) => Uint8Array} */
const png = (svg, pixels) => new Resvg(svg, { fitTo: { mode: "width", value: pixels } }).render().asPng();

export const appIcons = new Map([
  ["icons/192.png", png(tile, 192)],
  ["icons/512.png", png(tile, 512)],
  ["icons/maskable.png", png(bled(144), 512)], // a mask spares only a circle of four fifths of the side
  ["icons/apple.png", png(bled(116), 180)],
]);
