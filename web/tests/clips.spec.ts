import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { decoded, lastFrame, meanDifference, peakOf, probe } from "./media";
import { nativeRun, type Player, test } from "./player";

async function ask(player: Player, ...choices: string[]): Promise<void> {
  await player.choose("File", "Export clip");
  for (const choice of choices) await player.press(choice, player.page.locator("#dialog"));
  await expect(player.button("Export")).toBeEnabled();
}

const WATERFALL = ["--scenario", "waterfall", "--width", "320", "--height", "180"];

async function visit(player: Player): Promise<void> {
  await player.visit("scenario=waterfall&width=320&height=180&tick=240");
  await expect.poll(async () => (await player.world()).tick).toBe(240);
}

test("a GIF, an MP4 and a WebM decode to what the native program draws @once", async ({ player, page }, info) => {
  await visit(player);
  const before = await player.world();
  const [gif, mp4] = [info.outputPath("native.gif"), info.outputPath("native.mp4")] as const;
  nativeRun(...WATERFALL, "--ticks", "240", "--out", gif, "--out", mp4);

  await ask(player, "Small");
  const file = await player.download(() => player.press("Export"));
  expect(probe(file)).toMatchObject({ video: { codec_name: "gif", width: 320, height: 180 }, seconds: 1 });
  expect(meanDifference(lastFrame(file, 320 * 180), lastFrame(gif, 320 * 180))).toBeLessThan(1);

  for (const [format, codec] of [["MP4", /h264/], ["WebM", /vp[89]/]] as const) {
    await ask(player, format);
    const clip = await player.download(() => player.press("Export"));
    const { video, audio, seconds } = probe(clip);
    expect(video).toMatchObject({ width: 320, height: 180, nb_read_frames: "60" });
    expect(video?.codec_name).toMatch(codec);
    expect(audio?.codec_name).toMatch(/aac|opus/);
    expect(seconds).toBeCloseTo(1, 1);
    expect(meanDifference(lastFrame(clip, 320 * 180), lastFrame(mp4, 320 * 180))).toBeLessThan(6);
    expect(peakOf(decoded(clip, "-f", "s16le", "-ac", "1"))).toBeGreaterThan(30);
  }

  await test.step("a clip that is cancelled leaves nothing, and a picture is cropped too", async () => {
    await ask(player, "GIF", "Full HD");
    await page.locator("#dialog").getByRole("slider", { name: "Speed" }).press("Home");
    await player.press("Export");
    await expect(page.getByRole("group", { name: "Export progress" })).toContainText(/[1-9]%/);
    await player.press("Cancel export");
    await expect(page.getByText("The export was cancelled")).toBeVisible();
    await ask(player, "PNG", "Small", "1:1");
    expect(probe(await player.download(() => player.press("Export"))).video).toMatchObject({ codec_name: "png", width: 320, height: 320 });
  });
  expect(await player.world()).toEqual(before);
});

test("a worker reads a large picture to the world that the native program makes @once", async ({ player, page }, info) => {
  const picture = info.outputPath("large.bmp");
  execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", "testsrc=s=400x300", "-frames:v", "1", picture]);
  await player.visit("scenario=hourglass&width=200&height=150&tick=0");
  await Promise.all([page.waitForEvent("worker", (one) => one.url().endsWith("helper.js")), player.open(picture)]);
  await expect(page).toHaveTitle("large.bmp - Talus");
  expect((await player.world()).hash).toBe(nativeRun(picture, "--width", "200", "--height", "150", "--ticks", "0").hash);
  await player.open({ name: "short.bmp", buffer: readFileSync(picture).subarray(0, 300_000) });
  await expect(page.getByRole("alert")).toContainText("short.bmp was not opened");
});

test("a phone shares an upright time-lapse of a stretch @phone", async ({ player, page }) => {
  // A test's browser has no share sheet. This one takes a file as a real one does: only during a press.
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = (data) => {
      const file = data?.files?.[0];
      if (!file || !navigator.userActivation.isActive) return Promise.reject(new DOMException("no press", "NotAllowedError"));
      Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: `${file.type.replace("/", " ")} ${file.name}` }).click();
      return Promise.resolve();
    };
  });
  await visit(player);
  await ask(player, "MP4", "Small", "9:16");
  await player.touch([await player.at(0.5, 0.5, page.locator("#dialog").getByRole("slider", { name: "From" }))]);
  await player.touch([await player.at(0.5, 0.5, page.locator("#dialog").getByRole("slider", { name: "Speed" }))]);
  await expect(page.locator("#dialog")).toContainText("of time-lapse, 180 × 320 pixels");
  await player.press("Export");
  await expect(player.button("Share")).toBeVisible();
  const shared = await player.download(() => player.press("Share"));
  expect(shared).toMatch(/video mp4 .*\.mp4$/);
  expect(probe(shared).video).toMatchObject({ width: 180, height: 320, nb_read_frames: "15" });
  expect(readFileSync(await player.download(() => player.press("Download")))).toEqual(readFileSync(shared));
  await player.press("Close the clip");
  await expect(player.button("Share")).toHaveCount(0);
});
