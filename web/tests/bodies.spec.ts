import { expect } from "@playwright/test";

import { nativeRun, type Player, test } from "./player";

const SIZE = 240;
const box = (material: string, left: number, top: number, right: number, bottom: number, loose = false) => ({
  material,
  rectangle: [[left, top], [right, bottom]],
  loose,
});

async function openScene(player: Player, shapes: object[]): Promise<void> {
  await player.visit(`scenario=hourglass&seed=3&width=${SIZE}&height=${SIZE}&tick=0`);
  await player.open({ name: "scene.json", buffer: Buffer.from(JSON.stringify({ shapes })) });
  await expect.poll(() => player.cells("Metal")).toBeGreaterThan(0);
}

test("a flick throws a painted block over a wall, and undo takes it back @all", async ({ player }) => {
  await openScene(player, [box("Metal", 10, 30, 22, 42), box("Obsidian", 48, 60, 52, 100)]);
  if (await player.button("Play").isVisible()) await player.press("Play");
  const before = await player.world();
  const isLit = async (x: number, y: number) => Math.max(...(await player.colorAt(await player.inWorld(x, y)))) > 60;

  await player.press("Body tools");
  await expect(player.button("Grab")).toHaveAttribute("aria-pressed", "true");
  await player.drag([await player.inWorld(16, 36), await player.inWorld(60, 26)]);
  const hasLanded = async () => {
    for (let x = 56; x < 100; x += 6) if (await isLit(x, 98)) return true;
    return false;
  };
  await expect.poll(hasLanded).toBe(true);
  expect(await isLit(16, 36)).toBe(false);

  await player.press("Undo");
  await expect.poll(() => isLit(16, 36)).toBe(true);
  expect((await player.world()).cells).toEqual(before.cells);
});

test("bodies that fall, float, break and are driven reach the native hash @all", async ({ player, page }) => {
  await openScene(player, [
    box("Water", 50, 70, 100, 100),
    box("Stone", 46, 60, 50, 100),
    box("Wood", 60, 10, 85, 20, true),
    box("Glass", 5, 5, 30, 15, true),
    box("Metal", 10, 45, 40, 50),
  ]);
  if (await player.button("Pause").isVisible()) await player.press("Pause");
  const still = await player.world();
  await player.press("Body tools");
  await player.press("Motor");
  await player.press("Anticlockwise");
  await player.drag([await player.inWorld(25, 48), await player.inWorld(25, 48)]);
  await expect.poll(async () => (await player.world()).hash).not.toBe(still.hash);
  await page.screenshot({ path: test.info().outputPath("motor.png") });

  const saved = await player.download(() => player.choose("File", "Save"));
  expect((await player.world(600)).hash).toBe(nativeRun(saved, "--ticks", "600").hash);
});
