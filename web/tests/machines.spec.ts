import { expect } from "@playwright/test";

import { test } from "./player";

test("a tap or a click on a switch lights a lamp, and a fish is more than a cell @threads @phone", async ({ player, page }) => {
  await player.visit("scenario=hourglass&width=100&height=100&tick=0");
  const box = (material: string, left: number, right: number) => ({ material, rectangle: [[left, 80], [right, 100]] });
  const shapes = [box("Battery", 0, 20), box("Switch", 20, 40), box("Wire", 40, 70), box("Lamp", 70, 100)];
  await player.open({ name: "torch.json", buffer: Buffer.from(JSON.stringify({ shapes })) });
  await expect.poll(() => player.cells("Lamp")).toBe(600);
  if (await player.button("Play").isVisible()) await player.press("Play");
  const brightness = async (x: number, y: number) => (await player.colorAt(await player.inWorld(x, y))).reduce((sum, one) => sum + one);
  const point = async (x: number, y: number) => {
    const place = await player.inWorld(x, y);
    await player.drag([place, place]);
  };

  const { cells } = await player.world();
  const dark = await brightness(85, 90);
  await point(30, 82);
  await expect.poll(() => brightness(85, 90)).toBeGreaterThan(dark + 150);
  expect((await player.world()).cells).toEqual(cells);
  await point(30, 82);
  await expect.poll(() => brightness(85, 90)).toBe(dark);

  if (player.onPhone) {
    const resting = player.touch([await player.inWorld(85, 95)], 2000);
    await expect(page.locator(".finger-readout")).toContainText("Lamp · dead");
    await resting;
  }

  await player.press("Pause");
  if (player.onPhone) await player.press("All materials");
  await player.press("Go to Life");
  await expect(player.button("Fish")).toBeInViewport();
  await player.press("Fish");
  await point(50.5, 30.5);
  expect(await player.cells("Fish")).toBeGreaterThan(0);
  expect(await player.cells("Fish")).toBeLessThan(6);
  await page.mouse.move(0, 0);
  await expect.poll(() => brightness(51.6, 30.5)).toBeGreaterThan(150);
});

test("a material's card shows on a rest and on its button, and search knows synonyms @once @phone", async ({ player, page }) => {
  await player.visit("scenario=hourglass&width=100&height=100&tick=0");
  const water = player.button("Water", page.locator("#palette"));
  await water.scrollIntoViewIfNeeded();
  await (player.onPhone ? player.touch([await player.at(0.5, 0.5, water)], 900) : water.hover());
  await expect(page.getByRole("tooltip")).toContainText("Freezes to Ice");
  await expect(page.getByRole("tooltip")).toBeInViewport({ ratio: 1 });

  await player.press("Water", page.locator("#palette"));
  await player.press("About the material");
  const card = page.locator("#material-card");
  await player.press("Ice", card.locator("p", { hasText: "Freezes to" }));
  await expect(card).toContainText("Melts to Water");
  await expect(player.button("Ice", page.locator("#palette"))).toHaveAttribute("aria-pressed", "true");

  if (player.onPhone) await player.press("All materials");
  await page.getByRole("searchbox").fill("bulb");
  await page.keyboard.press("Enter");
  await expect(card.getByRole("heading").first()).toHaveText("Lamp");
  await player.press("Close the card");
  await expect(card).toBeHidden();
});
