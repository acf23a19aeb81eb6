import { expect } from "@playwright/test";

import { test } from "./player";

test("a selection is moved, turned and kept as a stamp, which outlasts a reload @once @phone", async ({ player, page }) => {
  await player.visit("scenario=hourglass&width=100&height=100&tick=0");
  const shapes = [{ material: "Gold", rectangle: [[50, 60], [80, 80]] }];
  await player.open({ name: "bar.json", buffer: Buffer.from(JSON.stringify({ shapes })) });
  await expect.poll(() => player.cells("Gold")).toBe(600);
  const drag = async (x: number, y: number, toX: number, toY: number) =>
    player.drag([await player.inWorld(x, y), await player.inWorld(toX, toY)]);
  const { hash } = await player.world();

  await player.press("Select");
  await drag(48.5, 58.5, 81.5, 81.5);
  await drag(65.5, 70.5, 25.5, 70.5);
  await drag(42.5, 82.5, 59.5, 94.5); // the ring at a corner
  await expect(page.locator("#tool-options")).toContainText("200%");
  await drag(59.5, 94.5, 42.5, 82.5);
  await expect(page.locator("#tool-options")).toContainText("100%");
  await player.press("Turn right");
  await expect(page.locator("#paste")).toBeVisible();
  expect((await player.world()).hash).toBe(hash);
  await player.press("Place");
  await expect(page.locator("#paste")).toBeHidden();
  await expect.poll(async () => (await player.colorAt(await player.inWorld(25, 83)))[0]).toBeGreaterThan(150);
  expect(await player.cells("Gold")).toBe(600);

  await player.press("Save as stamp");
  await page.getByLabel("Name").fill("<b>Ingot");
  await player.press("Save", page.locator("#dialog"));
  await player.choose("Edit", "Resize world");
  await page.getByLabel("Width").fill("200");
  await player.press("Left", page.locator("#dialog"));
  await player.press("Resize");

  await page.reload();
  await player.ready();
  await player.choose("Edit", "Stamps");
  const card = page.locator(".stamp .picture-card");
  await expect(card).toHaveText("<b>Ingot");
  await expect(card.locator("canvas")).toHaveClass(/made/);
  await card.click();
  await drag(70, 70, 80, 80);
  await expect.poll(() => player.cells("Gold")).toBe(1200);

  await player.choose("Edit", "Stamps");
  await player.press("Delete");
  await player.press("Delete", page.locator("#dialog footer"));
  await expect(card).toHaveCount(0);
  await page.reload();
  await player.ready();
  await player.choose("Edit", "Stamps");
  await expect(page.locator(".picture-card canvas").first()).toHaveClass(/made/);
  await expect(card).toHaveCount(0);
});

test("a rectangle snaps to the grid, and is painted in the mirror too @once @phone", async ({ player, page }) => {
  await player.visit("scenario=hourglass&width=96&height=96&tick=0");
  await player.choose("Edit", "Clear");
  await player.press(player.onPhone ? "Menu" : "Edit");
  for (const name of ["Mirror painting", "Snap to grid"]) await page.locator(".menu[open]").getByText(name).click();
  await page.keyboard.press("Escape");
  await player.press("Rectangle");
  await player.drag([await player.inWorld(10, 86), await player.inWorld(22, 88)]);
  await expect.poll(async () => Object.values((await player.world()).cells)).toEqual([2 * 16 * 8]);
});
