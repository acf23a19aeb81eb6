import { expect } from "@playwright/test";

import { test } from "./player";
import { expectNativeHashes, pickCard, SETUP } from "./shipped";

test("every scenario and preset reaches the native hash, and history gives back what was @desktop", async ({ player, page }) => {
  await player.visit(`${SETUP}&tick=150`);
  await expect.poll(async () => (await player.world()).tick).toBe(150);
  const last = await player.world();
  await page.keyboard.press("Home");
  expect((await player.world()).tick).toBe(0);
  await page.keyboard.press("End");
  await page.keyboard.press("Shift+ArrowLeft");
  expect(await player.world(50)).toEqual(last);

  await expectNativeHashes((wish) => page.evaluate(pickCard, wish), () => player.press("Particles"));
});
