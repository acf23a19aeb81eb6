import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

import { expect } from "@playwright/test";
import { Key } from "selenium-webdriver";

import { decoded, lastFrame, meanDifference, peakOf, probe, soundSteps } from "../media";
import { nativeRun, talus } from "../player";
import { expectNativeHashes, pickCard, SETUP } from "../shipped";
import { test, type Visitor } from "./visitor";

const SMALL = ["--width", "240", "--height", "160"];

async function paintAndLook(visitor: Visitor): Promise<void> {
  const greenness = async () => visitor.colorAt(await visitor.at(0.29, 0.3)).then(([red = 0, green = 0, blue = 0]) => green - Math.max(red, blue));
  expect(await greenness()).toBeLessThan(10);
  await visitor.paint("Acid", 0.3);
  await expect.poll(greenness).toBeGreaterThan(30);
}

/** A sound server with no device, in the browser's home. `listen` gives the loudest sample of the next second. */
function startSpeakers(home: string): { listen: () => number; stop: () => void } {
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  const modules = ["-L", "module-null-sink", "-L", `module-native-protocol-unix socket=${home}/sound auth-anonymous=1`];
  const server = spawn("pulseaudio", ["-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm", ...modules], { env, stdio: "ignore" });
  const record = ["-v", "error", "-f", "pulse", "-server", `unix:${home}/sound`, "-i", "null.monitor", "-t", "1", "-f", "s16le", "-ac", "1", "-"];
  return { listen: () => peakOf(execFileSync("ffmpeg", record, { env })), stop: () => server.kill() };
}

test("the page paints, saves, keeps its work offline and follows links, to the native hash @short", async ({ visitor, host, engine }) => {
  const server = await host({ lasting: false });
  await visitor.visit(`${server.address}?scenario=volcano&seed=7&width=240&height=160&tick=30&drawing=cpu`);
  await expect.poll(() => visitor.hash()).toBe(nativeRun("--scenario", "volcano", "--seed", "7", ...SMALL, "--ticks", "30").hash);
  // WebKitGTK is isolated, and yet has no shared memory.
  const threads = engine === "webkit" ? 1 : await visitor.run(() => Math.min(8, navigator.hardwareConcurrency));
  await visitor.expect(() => [crossOriginIsolated, window.talus?.threads]).toEqual([true, threads]);

  await paintAndLook(visitor);
  const saved = await visitor.download(".talus", () => visitor.choose("Save"));
  const [made, later] = [await visitor.hash(), await visitor.hash(40)];
  expect(nativeRun(saved, "--ticks", "40").hash).toBe(later);

  await test.step("a dialog is as high as what it holds", async () => {
    await visitor.choose("New world");
    await visitor.expect(() => document.querySelector("#dialog")?.clientHeight).toBeGreaterThan(300);
    await visitor.press("Cancel", "#dialog");
  });

  await test.step("a reload, with the host gone", async () => {
    await visitor.expect(() => navigator.serviceWorker.controller !== null).toBe(true);
    server.close();
    await visitor.reload();
    expect([await visitor.hash(), await visitor.hash(40)]).toEqual([made, later]);
    expect(await visitor.run(() => window.talus?.threads)).toBe(threads);
  });

  await test.step("a link with a world in it", async () => {
    const link = talus("run", "--scenario", "hourglass", ...SMALL, "--ticks", "5", "--link").trim();
    await visitor.driver.get((await visitor.driver.getCurrentUrl()) + new URL(link).hash);
    await visitor.sees("Hourglass", "title");
    await visitor.press("Pause");
    const report = await visitor.run(() => window.talus?.call("run", { ticks: 0 }));
    expect(report?.hash).toBe(nativeRun(link, "--ticks", String((report?.tick ?? 0) - 5)).hash);
  });
});

test("every scenario and preset reaches the native hash", async ({ visitor, host }) => {
  test.slow();
  await visitor.visit(`${(await host()).address}?${SETUP}&tick=0&drawing=cpu`);
  await expectNativeHashes((wish) => visitor.run(pickCard, wish), () => visitor.press("Particles"));
});

test("files, the clipboard, dialogs and the puzzle work with one thread and WebGL", async ({ visitor, host }, info) => {
  await visitor.visit(`${(await host({ isolated: false })).address}?scenario=hourglass&width=240&height=160&tick=0&drawing=webgl`);
  await paintAndLook(visitor);
  const made = await visitor.hash();
  expect(await visitor.run(() => document.querySelector<HTMLElement>("#world")?.dataset.drawing)).toBe("webgl");

  await test.step("a link goes round the clipboard", async () => {
    await visitor.choose("Share a link");
    const link = await (await visitor.find("#dialog :is(input, textarea)")).getAttribute("value");
    expect(nativeRun(link ?? "", "--ticks", "0").hash).toBe(made);
    await visitor.click("#dialog .primary");
    await visitor.sees("The link is on the clipboard");
    await visitor.choose("Open a link");
    await visitor.click("#dialog :is(input, textarea)");
    await visitor.driver.actions({ async: true }).keyDown(Key.CONTROL).sendKeys("v").keyUp(Key.CONTROL).perform();
    await visitor.expect(() => document.querySelector<HTMLInputElement>("#dialog :is(input, textarea)")?.value).toBe(link);
    await visitor.type(Key.ESCAPE);
    await visitor.expect(() => document.querySelector("dialog[open]")).toBeNull();
  });

  await test.step("a worker reads a picture, and My works gives back the world", async () => {
    const picture = info.outputPath("large.bmp");
    execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", "testsrc=s=400x300", "-frames:v", "1", picture]);
    await visitor.open(picture);
    await visitor.sees("large.bmp", "title");
    expect(await visitor.hash()).toBe(nativeRun(picture, ...SMALL, "--ticks", "0").hash);
    await visitor.choose("My works");
    await visitor.press("Hourglass", "#dialog");
    await expect.poll(() => visitor.hash()).toBe(made);
  });

  await test.step("a new material", async () => {
    await visitor.press("New material");
    await visitor.click("#dialog .text input");
    await visitor.type(Key.END, " of mine");
    await visitor.press("Done");
    await visitor.sees(" of mine", "#materials [aria-pressed=true]");
  });

  await test.step("a puzzle move, which outlasts a reload", async () => {
    const spot = (name: string) => `#spots [aria-label="${name}"]`;
    await visitor.press("Puzzle");
    await visitor.click(spot("Classic"));
    await visitor.drag(await visitor.at(0.5, 0.5, spot("slot 1")), await visitor.at(0.5, 0.6, spot("board")));
    await visitor.sees("1", spot("pieces"));
    await visitor.reload();
    await visitor.sees("Continue", spot("Classic"));
  });
});

test("a clip is what the native program draws, or the page says that it cannot be made", async ({ visitor, host }, info) => {
  await visitor.visit(`${(await host()).address}?scenario=waterfall&width=320&height=180&tick=240&drawing=cpu`);
  await visitor.expect(() => window.talus?.call("run", { ticks: 0 }).tick).toBe(240);
  const [gif, mp4] = [info.outputPath("native.gif"), info.outputPath("native.mp4")] as const;
  nativeRun("--scenario", "waterfall", "--width", "320", "--height", "180", "--ticks", "240", "--out", gif, "--out", mp4);

  // It depends on the system's libraries.
  const hasH264 = async () => (await VideoEncoder.isConfigSupported({ codec: "avc1.64001f", width: 1280, height: 720 })).supported;
  for (const format of ["GIF", "WebM", "MP4"]) {
    await visitor.choose("Export clip");
    await visitor.press("Small", "#dialog");
    await visitor.press(format, "#dialog");
    if (format === "MP4" && !(await visitor.run(hasH264))) return visitor.sees("This browser cannot write MP4", "#dialog");
    const clip = await visitor.download(`.${format.toLowerCase()}`, () => visitor.press("Export"));
    const { video, seconds } = probe(clip);
    expect(video, format).toMatchObject({ width: 320, height: 180 });
    expect(seconds, format).toBeCloseTo(1, 1);
    expect(meanDifference(lastFrame(clip, 320 * 180), lastFrame(format === "GIF" ? gif : mp4, 320 * 180)), format).toBeLessThan(format === "GIF" ? 1 : 6);
    if (format === "GIF") continue;
    expect(peakOf(decoded(clip, "-f", "s16le", "-ac", "1")), format).toBeGreaterThan(30);
    expect(soundSteps(clip).filter((step) => step <= 0 || step > 0.03), format).toEqual([]);
  }
});

test("the particles are heard and captured, and a lack of MIDI is told", async ({ visitor, host, engine }) => {
  const speakers = startSpeakers(visitor.home);
  try {
    await expect.poll(() => existsSync(`${visitor.home}/sound`)).toBe(true);
    await visitor.visit(`${(await host()).address}?preset=harp&width=320&height=200&drawing=cpu`);
    expect(speakers.listen()).toBe(0);
    await visitor.press("Sound");
    await visitor.press("Capture .mid and .wav");
    await expect.poll(speakers.listen).toBeGreaterThan(300);
  } finally {
    speakers.stop();
  }
  const sound = await visitor.download(".wav", async () => {
    expect(readFileSync(await visitor.download(".mid", () => visitor.press("Stop and download")), "latin1")).toMatch(/^MThd/);
  });
  expect(readFileSync(sound, "latin1")).toMatch(/^RIFF/);
  if (engine === "webkit") return visitor.sees("This browser offers no MIDI here", "#sound-menu");
  await visitor.press("Find MIDI ports");
  await visitor.sees("No MIDI port was found");
});
