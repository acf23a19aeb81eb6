import { expect } from "@playwright/test";

import { type Player, test } from "./player";

const [UPRIGHT, TURNED] = [{ width: 390, height: 740 }, { width: 740, height: 390 }];

async function pick(player: Player, card: string): Promise<void> {
  await player.page.locator(".world-title").tap();
  await player.press(card);
  await expect(player.page).toHaveTitle(`${card} - Talus`);
}

async function sharedSize(player: Player): Promise<number[]> {
  await player.choose("File", "Share a link");
  const link = new URL(await player.page.getByRole("textbox", { name: "Link" }).inputValue()).searchParams;
  await player.press("Cancel");
  return [Number(link.get("width")), Number(link.get("height"))];
}

test("new worlds follow a turned phone, unless their size was chosen @phone", async ({ player, page }) => {
  const room = () => page.locator("#surface").evaluate(({ clientWidth, clientHeight }) => [clientWidth, clientHeight]);
  await player.visit("tick=0");
  await page.setViewportSize(TURNED);
  await pick(player, "Hourglass");
  expect(await sharedSize(player)).toEqual(await room());

  await page.setViewportSize(UPRIGHT);
  await player.press("Particles");
  await pick(player, "harp");
  expect(await sharedSize(player)).toEqual(await room());

  await page.setViewportSize(TURNED);
  await player.choose("File", "New world");
  await expect(page.getByRole("spinbutton", { name: "Width" })).toHaveValue(String((await room())[0]));
  await player.press("Pocket");
  await player.press("Create");
  await page.setViewportSize(UPRIGHT);
  await pick(player, "harp");
  expect(await sharedSize(player)).toEqual([320, 180]);
});

test("a preset among the sand says so in its name, and is shared whole @phone", async ({ player, page }) => {
  await player.visit("scenario=hourglass&width=160&height=220&tick=0");
  await player.press("Particles");
  await page.locator(".world-title").tap();
  await page.getByRole("switch", { name: "Keep the sand" }).check();
  await player.press("harp");
  await expect(page).toHaveTitle("harp with sand - Talus");
  await player.choose("File", "Share a link");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#world=/);
});
