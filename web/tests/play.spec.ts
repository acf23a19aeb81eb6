import { expect } from "@playwright/test";

import { nativeRun, type Player, test } from "./player";

const NAME = "<img src=x>&\"Goo'";

test.use({ serviceWorkers: "allow" });

async function paint(player: Player, material: string, y: number): Promise<void> {
  await player.drag([await player.at(0.3, y), await player.at(0.7, y)]);
  expect(await player.cells(material)).toBeGreaterThan(500);
}

test("paint, undo, edit a material, save, reload and play a puzzle move @all", async ({ player, page, isolated, drawing }) => {
  const [width, height] = player.onPhone ? ["200", "270"] : ["320", "200"];
  const linked = nativeRun("--scenario", "sand-rain", "--seed", "7", "--width", width, "--height", height, "--ticks", "40");

  await test.step("a link gives the native world, within 2 MB", async () => {
    let loaded = 0;
    page.on("response", (response) => (loaded += Number(response.headers()["content-length"] ?? 0)));
    await player.visit(`scenario=sand-rain&seed=7&width=${width}&height=${height}&tick=40`);
    await expect.poll(async () => (await player.world()).hash).toBe(linked.hash);
    expect(loaded).toBeGreaterThan(300_000);
    expect(loaded).toBeLessThan(2_000_000);
    await expect(page.locator("#world")).toHaveAttribute("data-drawing", drawing);
    const [threads = 0, cores] = await page.evaluate(() => [window.talus?.threads, Math.min(8, navigator.hardwareConcurrency)]);
    expect(threads).toBe(isolated ? cores : 1);
    await expect.poll(() => page.workers().length).toBe(threads - 1);
  });

  await test.step("paint and undo", async () => {
    await player.press("Water");
    await paint(player, "Water", 0.4);
    const [red = 0, , blue = 0] = await player.colorAt(await player.at(0.5, 0.4));
    expect(blue).toBeGreaterThan(red + 80);
    await player.press("Undo");
    expect((await player.world()).hash).toBe(linked.hash);
  });

  if (player.onPhone) {
    await test.step("a pinch zooms, and paints nothing", async () => {
      const edge = page.locator("#overlay .ink.edge");
      const before = (await edge.boundingBox())?.width ?? NaN;
      const path = (from: number, to: number) => Promise.all([player.at(from, 0.5), player.at(to, 0.5)]);
      await player.drag(await path(0.4, 0.3), await path(0.6, 0.7));
      await expect.poll(async () => ((await edge.boundingBox())?.width ?? NaN) / before).toBeCloseTo(2, 1);
      expect((await player.world()).hash).toBe(linked.hash);
    });
  }

  await test.step("a new material, whose name stays text", async () => {
    if (player.onPhone) await player.press("All materials");
    await player.press("New material");
    const dialog = page.getByRole("dialog");
    await dialog.getByRole("textbox", { name: "Name" }).fill("sand");
    await expect(dialog.getByText('called "Sand" already')).toBeVisible();
    await expect(player.button("Done")).toBeDisabled();
    await dialog.getByRole("textbox", { name: "Name" }).fill(NAME);
    await player.press("Movement");
    await dialog.getByRole("spinbutton", { name: "Density" }).fill("123");
    await player.press("Done");
    await expect(player.button(NAME)).toHaveAttribute("aria-pressed", "true");
    await expect(player.button(NAME)).toContainText(NAME);
    await expect(page.locator("img")).toHaveCount(0);
    if (player.onPhone) await player.press(NAME);
    await paint(player, NAME, 0.5);
  });

  const made = await player.world();
  await test.step("a saved world goes on natively as it does here", async () => {
    const file = await player.download(() => player.choose("File", "Save"));
    expect(nativeRun(file, "--ticks", "60").hash).toBe((await player.world(60)).hash);
  });

  await test.step("play a puzzle move", async () => {
    await player.press("Puzzle");
    const classic = await player.at(0.5, 0.5, player.spot("Classic"));
    await player.drag([classic, classic]);
    await expect(player.spot("pieces")).toHaveText("0");
    await player.drag([await player.at(0.5, 0.5, player.spot("slot 1")), await player.at(0.5, 0.6, player.spot("board"))]);
    await expect(player.spot("pieces")).toHaveText("1");
    await player.press("Sand", page.locator("#top"));
  });

  await test.step("all of it survives a reload", async () => {
    await page.reload();
    await player.ready();
    expect(await player.world()).toEqual(made);
    await player.press(NAME);
    if (player.onPhone) await player.press("All materials");
    await player.press("Edit material");
    await player.press("Movement");
    await expect(page.getByRole("spinbutton", { name: "Density" })).toHaveValue("123");
    await player.press("Cancel");
    await player.press("Puzzle");
    await expect(page.locator("#spots").getByRole("button", { name: "Classic", exact: true })).toContainText("Continue");
  });
});
