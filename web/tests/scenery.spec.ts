import { expect } from "@playwright/test";

import { test } from "./player";

test("a sign is written and moved, a wall is recoloured, and sand leaves by an open edge @all", async ({ player, page }) => {
  await player.visit("scenario=hourglass&width=100&height=100&tick=0");
  const shapes = [
    { material: "Stone", rectangle: [[60, 70], [90, 85]] },
    { material: "Sand", rectangle: [[0, 95], [100, 100]] },
  ];
  await player.open({ name: "bed.json", buffer: Buffer.from(JSON.stringify({ shapes })) });
  await expect.poll(() => player.cells("Sand")).toBe(500);

  await player.press("Sign");
  const place = await player.inWorld(50, 65);
  await player.drag([place, place]);
  await expect(page.getByLabel("Words")).toBeFocused();
  await page.keyboard.type("<b>Süß\nsand");
  const sign = page.locator("#signs canvas");
  await expect(sign).toHaveAttribute("aria-label", "<b>Süß\nsand");
  const letters = () =>
    sign.evaluate((canvas: HTMLCanvasElement) => {
      const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      return [...pixels].filter((value, at) => at % 4 === 2 && value > 220).length;
    });
  await expect.poll(letters).toBeGreaterThan(50);
  const before = (await sign.boundingBox())?.x ?? 0;
  await player.drag([await player.inWorld(50, 61), await player.inWorld(30, 81)]);
  await expect.poll(async () => (await sign.boundingBox())?.x).toBeLessThan(before - 20);

  await player.press("Recolour");
  await page.getByLabel("Colour", { exact: true }).fill("#00e000");
  await player.drag([await player.inWorld(65, 78), await player.inWorld(85, 78)]);
  const greenness = async () => {
    const [red = 0, green = 0] = await player.colorAt(await player.inWorld(68, 76));
    return green - red;
  };
  await expect.poll(greenness).toBeGreaterThan(60);
  expect(await player.cells("Stone")).toBe(450);

  await player.choose("Edit", "Edges");
  await page.locator("#dialog .field", { hasText: "Bottom" }).getByRole("button", { name: "Open" }).click();
  await player.press("Apply");
  await expect(page.locator("#overlay .ink.brink").first()).toBeAttached();
  expect((await player.world(60)).cells).toEqual({ Stone: 450 });
});
