import { defineConfig } from "@playwright/test";

import type { Hosting } from "./tests/player";
import { launchOptions } from "./tools/chromium.mjs";

const desktop = { viewport: { width: 1280, height: 760 } };
const phone = { viewport: { width: 390, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

// The short form repeats less: with threads and WebGL, a desktop plays one whole round and checks the hashes.
const short = process.env.TALUS_SHORT !== undefined;
const threadedDesktop = short ? /play\.spec|exact\.spec|@threads/ : /@all|@desktop|@threads/;

// Each size meets each module and each way of drawing once. A tag in a test's title names the projects that run it.
export default defineConfig<Hosting>({
  testDir: "tests",
  testIgnore: "browsers/*",
  outputDir: "../build/web/test-results",
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  forbidOnly: true,
  use: {
    launchOptions: launchOptions(),
    actionTimeout: 60_000,
    serviceWorkers: "block", // or each test would store the whole site; play.spec.ts and app.spec.ts allow them
    screenshot: "only-on-failure",
    contextOptions: { reducedMotion: "reduce" },
  },
  projects: [
    { name: "desktop-plain", grep: /@all|@desktop|@once/, use: { ...desktop, isolated: false, drawing: "cpu" } },
    { name: "desktop-threaded", grep: threadedDesktop, use: { ...desktop, isolated: true, drawing: "webgl" } },
    { name: "phone-plain", grep: short ? /play\.spec/ : /@all/, use: { ...phone, isolated: false, drawing: "webgl" } },
    { name: "phone-threaded", grep: /@all|@phone/, use: { ...phone, isolated: true, drawing: "cpu" } },
  ],
});
