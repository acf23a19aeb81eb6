// bench.mjs [SCENARIO...] times the busy world in Chromium, in each module, or else the first ten seconds of each
// scenario with threads: see docs/performance.md. `./dev web --build` comes first.
import { chromium } from "@playwright/test";

import { launchOptions } from "./chromium.mjs";
import { serve } from "./server.mjs";

const TICKS = 100;
const RUNS = 7;
const SCENARIO_TICKS = 2400;
// Each cell at random: a quarter Sand, a quarter water without inertia and half Air.
const all = [[0, 0], [100, 100]];
const movement = { density: 30, scatter_chance: 10, can_fall: true, can_cascade: true, is_fluid: true, is_liquid: true };
const OVERLAY = { materials: [{ name: "Plain Water", color_min: [36, 112, 194], color_max: [46, 130, 212], movement }] };
const BUSY = {
  shapes: [
    { material: "Sand", coverage: 50, rectangle: all },
    { material: "Plain Water", coverage: 50, over: "Sand", rectangle: all },
  ],
};

const browser = await chromium.launch(launchOptions());
const scenarios = process.argv.slice(2);
for (const name of scenarios) {
  const server = await serve({ port: 0, isolated: true });
  const page = await browser.newPage();
  await page.goto(`${server.address}?scenario=${encodeURIComponent(name)}&width=1280&height=720&tick=0&drawing=cpu`);
  await page.waitForSelector("[data-state=ready]");
  const report = await page.evaluate((ticks) => window.talus?.call("run", { ticks }), SCENARIO_TICKS);
  const mean = (1000 * (report?.stepSeconds ?? NaN)) / SCENARIO_TICKS;
  console.log(`${name}, threads: ${String(await page.evaluate(() => window.talus?.threads))}, ${mean.toFixed(2)} ms a tick`);
  await page.close();
  server.close();
}
for (const isolated of scenarios.length > 0 ? [] : [false, true]) {
  const server = await serve({ port: 0, isolated });
  const page = await browser.newPage();
  await page.goto(`${server.address}?width=1280&height=720&tick=0&drawing=cpu`);
  await page.waitForSelector("[data-state=ready]");
  const open = (/** @type {string} */ name, /** @type {object} */ json) => page.setInputFiles("#picker", { name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(json)) });
  await open("plain.json", OVERLAY);
  await page.getByText(/Imported .*plain\.json/).waitFor();
  await open("busy.json", BUSY);
  await page.getByText("Opened busy.json").waitFor();
  const times = [];
  let cells;
  for (let run = 0; run < RUNS; run++) {
    const report = await page.evaluate((ticks) => window.talus?.call("run", { ticks }), TICKS);
    times.push((1000 * (report?.stepSeconds ?? NaN)) / TICKS);
    cells = report?.cells.join(" ");
  }
  const median = times.sort((one, other) => one - other)[RUNS >> 1] ?? NaN;
  console.log(`threads: ${String(await page.evaluate(() => window.talus?.threads))}, ${median.toFixed(3)} ms a tick (${String(cells)})`);
  await page.close();
  server.close();
}
await browser.close();
