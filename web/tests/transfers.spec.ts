import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { nativeRun, type Player, test } from "./player";

const SIZE = ["--width", "400", "--height", "240"]; // enough for the page to call a worker

function pixelsOf(picture: string): Buffer {
  return execFileSync("ffmpeg", ["-v", "error", "-xerror", "-i", picture, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"], { maxBuffer: 2 ** 26 });
}

async function visit(player: Player): Promise<string> {
  await player.visit("scenario=hourglass&width=400&height=240&tick=0");
  return (await player.world()).hash;
}

for (const workers of [true, false]) {
  test(`worlds leave the page and come back, with ${workers ? "workers" : "none"} @once`, async ({ player, page }, info) => {
    if (!workers) await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
    const helpers: string[] = [];
    page.on("worker", (worker) => helpers.push(worker.url()));
    const hash = await visit(player);

    const canvas = info.outputPath("native.json");
    nativeRun("--scenario", "hourglass", ...SIZE, "--ticks", "0", "--out", canvas);
    expect(readFileSync(await player.download(() => player.choose("File", "Save canvas")))).toEqual(readFileSync(canvas));
    expect(nativeRun(await player.download(() => player.choose("File", "Save")), "--ticks", "0").hash).toBe(hash);
    const picture = await player.download(() => player.choose("File", "Screenshot"));
    expect(nativeRun(picture, "--ticks", "0").hash).toBe(hash);

    await player.open(canvas);
    await expect(page).toHaveTitle("native.json - Talus");
    await player.open(picture);
    await expect.poll(async () => (await player.world()).hash).toBe(hash);
    expect(helpers.filter((url) => url.endsWith("helper.js"))).toHaveLength(workers ? 4 : 0);

    if (workers) return;
    await player.visit("scenario=hourglass&width=64&height=48&tick=48");
    await expect.poll(async () => (await player.world()).tick).toBe(48);
    await player.choose("File", "Export clip");
    await player.press("Small", page.locator("#dialog"));
    expect(pixelsOf(await player.download(() => player.press("Export"))).length % (3 * 320 * 240)).toBe(0);
  });
}

test("a worker's screenshot has the letters that the page itself would give a sign @once", async ({ player, page }) => {
  await visit(player);
  await player.open({ name: "sign.json", buffer: Buffer.from(JSON.stringify({ shapes: [], signs: [{ text: "Quay 14", at: [50, 50], size: 8 }] })) });
  await expect(page.locator("#signs canvas")).toBeVisible();
  const screenshot = async () => pixelsOf(await player.download(() => player.choose("File", "Screenshot")));
  const byWorker = await screenshot();
  await page.evaluate(() => Reflect.deleteProperty(window, "Worker"));
  const byPage = await screenshot();
  expect(byPage.filter((value) => value > 220).length).toBeGreaterThan(300);
  expect(byWorker.filter((value, at) => Math.abs(value - (byPage[at] ?? 0)) > 64)).toHaveLength(0);
});

test("a picture is cropped to the view @once @phone", async ({ player, page }) => {
  await visit(player);
  const dialog = page.locator("#dialog");
  const shoot = async () => {
    await player.choose("File", "Export clip");
    for (const choice of ["PNG", "Small", "1:1"]) await player.press(choice, dialog);
    const cropped = await dialog.getByLabel("Crop to the view").isChecked();
    return { cropped, pixels: pixelsOf(await player.download(() => player.press("Export"))) };
  };
  const whole = await shoot();
  if (player.onPhone) {
    await player.drag([await player.at(0.45, 0.5), await player.at(0.2, 0.5)], [await player.at(0.55, 0.5), await player.at(0.8, 0.5)]);
  } else {
    for (let step = 0; step < 4; step++) await page.keyboard.press("Control+=");
  }
  await player.frames();
  const part = await shoot();
  expect([whole.cropped, part.cropped]).toEqual([false, true]);
  expect(part.pixels).toHaveLength(3 * 320 * 320);
  expect(part.pixels.equals(whole.pixels)).toBe(false);
});
