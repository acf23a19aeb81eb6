import { expect } from "@playwright/test";

import { nativeRun, type Player, test } from "./player";

const FLOOR = JSON.stringify({ shapes: [{ material: "Metal", rectangle: [[0, 96], [100, 100]] }] });

async function takeAirTools(player: Player): Promise<void> {
  await player.visit("scenario=hourglass&seed=3&width=240&height=240&tick=0");
  await player.open({ name: "floor.json", buffer: Buffer.from(FLOOR) });
  await expect.poll(() => player.cells("Metal")).toBeGreaterThan(0);
  if (await player.button("Pause").isVisible()) await player.press("Pause");
  await player.press("Body tools");
  await player.press("Air tools");
}

async function show(player: Player, view: string): Promise<void> {
  if (!player.onPhone) return player.press(view);
  const menu = player.page.locator(".menu[open]");
  await player.press("Menu");
  await menu.getByText(view, { exact: true }).tap();
  await player.press("Close", menu);
}

test("a drag places and aims a fan, the flow view shows its wind, and undo takes it back @all", async ({ player, page }) => {
  await takeAirTools(player);
  const still = await player.world();
  await player.press("Fan");
  await player.drag([await player.inWorld(60, 55), await player.inWorld(45, 55)]);
  const card = page.locator("#tool-options");
  await expect(card).toContainText(/\d+ left/);
  await player.press("Hide the settings", card);

  await show(player, "Flow view");
  await expect(page.getByRole("group", { name: "Flow legend" })).toBeVisible();
  await player.press("Play");
  await player.press("Wind"); // which leaves only a faint outline over the fan's wind
  const downwind = await player.inWorld(49, 57);
  const blueness = async () => {
    const [red = 0, , blue = 0] = await player.colorAt(downwind);
    return blue - red;
  };
  await expect.poll(blueness).toBeGreaterThan(20); // blue is to the left
  await player.press("Pause");
  await page.screenshot({ path: test.info().outputPath("fan.png") });

  await player.press("Undo");
  expect(await player.world()).toEqual(still);
});

test("the pressure view has a legend, and pumped air in a wind reaches the native hash @all", async ({ player, page }) => {
  await takeAirTools(player);
  const still = await player.world();
  await player.press("Pressure");
  const middle = await player.inWorld(45, 70);
  await player.drag([middle, middle]);
  await show(player, "Pressure view");
  await expect(page.getByRole("group", { name: "Atmospheres" })).toContainText("0.25");
  await expect.poll(async () => (await player.colorAt(middle))[0]).toBeGreaterThan(120);
  await page.screenshot({ path: test.info().outputPath("pressure.png") });

  await player.press("Spawner");
  await player.drag([await player.inWorld(20, 80), await player.inWorld(35, 85)]);
  for (let press = 0; press < 8; press++) await page.keyboard.press("'");
  expect((await player.world()).hash).not.toBe(still.hash);
  const saved = await player.download(() => player.choose("File", "Save"));
  expect((await player.world(480)).hash).toBe(nativeRun(saved, "--ticks", "480").hash);
});
