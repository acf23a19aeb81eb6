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

/**
 * Gives `measure` a paused page of 1280 × 720, and prints what it returns.
 * @param {boolean} isolated
 * @param {string} query
 * @param {(page: import("@playwright/test").Page) => Promise<string>} measure
 */
async function inPage(isolated, query, measure) {
  const server = await serve({ port: 0, isolated });
  const page = await browser.newPage();
  await page.goto(`${server.address}?width=1280&height=720&tick=0&drawing=cpu${query}`);
  await page.waitForSelector("[data-state=ready]");
  console.log(`threads: ${String(await page.evaluate(() => window.talus?.threads))}, ${await measure(page)}`);
  await page.close();
  server.close();
}

async function timeTicks(/** @type {import("@playwright/test").Page} */ page, /** @type {number} */ count) {
  const report = await page.evaluate((ticks) => window.talus?.call("run", { ticks }), count);
  return { mean: (1000 * (report?.stepSeconds ?? NaN)) / count, cells: report?.cells.join(" ") };
}

async function timeBusy(/** @type {import("@playwright/test").Page} */ page) {
  const open = (/** @type {string} */ name, /** @type {object} */ json) => page.setInputFiles("#picker", { name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(json)) });
  await open("plain.json", OVERLAY);
  await page.getByText(/Imported .*plain\.json/).waitFor();
  await open("busy.json", BUSY);
  await page.getByText("Opened busy.json").waitFor();
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await timeTicks(page, TICKS));
  const median = runs.sort((one, other) => one.mean - other.mean)[RUNS >> 1];
  return `${(median?.mean ?? NaN).toFixed(3)} ms a tick (${String(median?.cells)})`;
}

const scenarios = process.argv.slice(2);
for (const name of scenarios) {
  const timeScenario = async (/** @type {import("@playwright/test").Page} */ page) => `${name}, ${(await timeTicks(page, SCENARIO_TICKS)).mean.toFixed(2)} ms a tick`;
  await inPage(true, `&scenario=${encodeURIComponent(name)}`, timeScenario);
}
if (scenarios.length === 0) {
  for (const isolated of [false, true]) await inPage(isolated, "", timeBusy);
}
await browser.close();
