import { expect, type Locator } from "@playwright/test";

import { type Player, test } from "./player";

const SMALL = "width=160&height=220&tick=0";

async function tap(player: Player, target: Locator): Promise<void> {
  await player.touch([await player.at(0.5, 0.5, target)]);
}

test("the strip starts with materials of every kind @phone", async ({ player, page }) => {
  await player.visit("scenario=hourglass&width=100&height=80&tick=0");
  for (const name of ["Eraser", "Sand", "Water", "Stone"]) await expect(player.button(name, page.locator("#materials"))).toBeInViewport({ ratio: 1 });
});

test("a slanted scroll leaves the sliders alone, and a drag or a tap sets them @phone", async ({ player, page }) => {
  await player.visit(`preset=harp&${SMALL}`);
  await player.press("Panel");
  const panel = page.locator("#particles");
  const gravity = page.getByRole("slider", { name: "Gravity", exact: true });
  await expect(gravity).toBeVisible();
  const before = (await player.world()).hash;
  const stroke = async (across: number, up: number) => {
    await panel.evaluate((element) => element.scrollTo(0, 0));
    const { x, y } = await player.at(0.3, 0.5, gravity);
    await player.touch([{ x, y }, ...[1, 2, 3, 4, 6, 9, 12, 12].map((step) => ({ x: x + step * across, y: y - step * up }))]);
    await player.frames();
  };
  await stroke(5, 4);
  await stroke(3, 4);
  expect(await panel.evaluate((element) => element.scrollTop)).toBeGreaterThan(0);
  expect((await player.world()).hash).toBe(before);

  await page.waitForTimeout(1000); // for the scroll to come to rest
  await stroke(24, 1);
  await expect(gravity).toHaveAttribute("aria-valuenow", "100");
  await tap(player, gravity);
  await expect(gravity).toHaveAttribute("aria-valuenow", /^(4|5)\d$/);
});

test("a drag has the last word over a typed number, and a double tap answers no question @phone", async ({ player, page }) => {
  const dialog = page.locator("#dialog");
  await player.visit(`scenario=sand-rain&${SMALL}`);
  await player.press("All materials");
  await player.press("New material");
  await player.press("Movement");
  const [number, slider] = [page.getByRole("spinbutton", { name: "Density" }), page.getByRole("slider", { name: "Density" })];
  await tap(player, number);
  await page.keyboard.type("12");
  await player.drag([await player.at(0.2, 0.5, slider), await player.at(1.02, 0.5, slider)]);
  const most = (await number.getAttribute("max")) ?? "";
  await expect(number).toHaveValue(most);
  await player.press("Heat");
  await player.press("Movement");
  await expect(number).toHaveValue(most);

  await player.doubleTap(await player.at(0.5, 0.5, player.button("Cancel")));
  await player.press("Keep editing");
  const made = await player.world();
  await player.doubleTap(await player.at(0.5, 0.5, player.button("Done")));
  await expect(dialog).toBeHidden();

  await player.press("All materials");
  await player.doubleTap(await player.at(0.5, 0.5, player.button("Delete material")));
  await expect(dialog).toContainText("Delete the material?");
  await player.press("Cancel");
  await player.press("Menu");
  await player.doubleTap(await player.at(0.5, 0.5, player.button("New world")));
  await expect(dialog).toContainText("An empty world");
  await player.doubleTap(await player.at(0.5, 0.5, player.button("Close", dialog)));
  await expect(dialog).toBeHidden();
  expect(await player.world()).toEqual(made);

  await test.step("but one on a button that stays counts twice", async () => {
    await player.doubleTap(await player.at(0.5, 0.5, player.button("Play")));
    await expect.poll(async () => (await player.world()).tick).toBeGreaterThan(0);
    await expect(player.button("Play")).toBeVisible();
  });
});

test("a held finger shows a tooltip, and the arcade shows its hints and waits for a menu @phone", async ({ player, page }) => {
  await player.visit(`scenario=hourglass&${SMALL}`);
  const { hash } = await player.world();
  await player.touch([await player.at(0.5, 0.5, player.button("Clear"))], 900);
  await expect(page.getByRole("tooltip")).toContainText("Clear");
  expect((await player.world()).hash).toBe(hash);

  await player.press("Puzzle");
  await tap(player, player.spot("Arcade"));
  await expect(page.getByText("Swipe down")).toBeVisible();
  await player.press("Menu");
  await expect(player.spot("Resume")).toBeAttached();
  await expect(page.getByText("Swipe down")).toBeHidden();
});
