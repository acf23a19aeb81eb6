import { expect } from "@playwright/test";

import { test } from "./player";

test("a new player meets the first scene, and hints that go once they are followed @all", async ({ player, page }) => {
  const hint = page.getByRole("group", { name: "Hint", exact: true });
  await player.visit("tick=0");
  await expect(page).toHaveTitle(player.onPhone ? "Cove - Talus" : "Harbour - Talus");
  await expect(hint).toContainText(player.onPhone ? "finger" : "right button");
  await player.drag([await player.inWorld(50, 25), await player.inWorld(60, 25)]);
  await expect(hint).toContainText("another material");

  await player.press("Hide the hints");
  await expect(hint).toHaveCount(0);
  await page.reload();
  await player.ready();
  await player.press(player.onPhone ? "Menu" : "Theme and picture");
  await expect(hint).toHaveCount(0);
  await page.getByRole("switch", { name: "Hints" }).check();
  await expect(hint).toContainText("pour");
});
