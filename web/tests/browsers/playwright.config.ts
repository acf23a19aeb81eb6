import { defineConfig } from "@playwright/test";

import type { Engine } from "./launch";

// Playwright only runs these tests: it can drive no Firefox or WebKit but its own. Those with @short are for every change.
export default defineConfig<{ engine: Engine }>({
  outputDir: "../../../build/web/browsers-results",
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 90_000 },
  reporter: "list",
  forbidOnly: true,
  projects: [
    { name: "firefox", use: { engine: "firefox" } },
    { name: "webkit", use: { engine: "webkit" }, workers: 1 }, // its windows share a screen, and so the keys
    { name: "chromium", use: { engine: "chromium" }, testMatch: "offline.spec.ts" },
  ],
});
