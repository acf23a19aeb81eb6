import { chromium, expect } from "@playwright/test";

import { launchOptions } from "../tools/chromium.mjs";
import { serve } from "../tools/server.mjs";
import { nativeRun, test } from "./player";

test("Chromium offers to install the page, and the app opens a world that it is started with @once", async ({ isolated }, info) => {
  const server = await serve({ port: 0, isolated });
  const file = info.outputPath("castle.talus");
  const { hash } = nativeRun("--scenario", "hourglass", "--width", "120", "--height", "80", "--ticks", "0", "--out", file);
  // A private window cannot install anything. The app's launcher and icons go into its home.
  const env = { PATH: process.env.PATH ?? "", HOME: info.outputPath("home") };
  const profile = await chromium.launchPersistentContext(info.outputPath("profile"), { ...launchOptions(), env, serviceWorkers: "allow" });
  try {
    const page = await profile.newPage();
    await page.goto(`${server.address}?scenario=still&width=100&height=80&tick=0`);
    await page.getByRole("button", { name: "File" }).click();
    await expect(page.getByRole("button", { name: "Install Talus" })).toBeVisible();
    const tools = await profile.newCDPSession(page);
    expect(await tools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    for (const [icon, side] of [["192", 192], ["512", 512], ["maskable", 512], ["apple", 180]] as const) {
      const png = await (await page.request.get(`${server.address}icons/${icon}.png`)).body();
      expect([png.readUInt32BE(16), png.readUInt32BE(20)], icon).toEqual([side, side]);
    }

    const manifestId = server.address;
    await tools.send("PWA.install", { manifestId, installUrlOrBundleUrl: manifestId });
    await tools.send("PWA.changeAppUserSettings", { manifestId, displayMode: "standalone" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    server.close();
    const isApp = async (other: typeof page) => (await other.title()).includes("castle");
    await tools.send("PWA.launchFilesInApp", { manifestId, files: [file] });
    await expect.poll(async () => (await Promise.all(profile.pages().map(isApp))).filter(Boolean).length).toBe(1);
    const app = profile.pages().at(-1);
    const report = await app?.evaluate(() => window.talus?.call("run", { ticks: 0 }));
    expect(report?.hash).toBe(report?.tick === 0 ? hash : nativeRun(file, "--ticks", String(report?.tick)).hash);
  } finally {
    await profile.close();
    server.close();
  }
});

test("Install shows only while the browser offers it, and asks during the press @phone", async ({ player, page }) => {
  await player.visit("scenario=still&width=100&height=80&tick=0");
  await player.press("Menu");
  await expect(player.button("Install")).toBeHidden();
  await page.evaluate(() => {
    const prompt = () => (document.body.dataset.prompted = String(navigator.userActivation.isActive));
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await player.press("Install");
  await expect(page.locator("body")).toHaveAttribute("data-prompted", "true");
  await player.press("Menu");
  await expect(player.button("Install")).toBeHidden();
});
