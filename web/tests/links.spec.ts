import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { nativeRun, type Player, talus, test } from "./player";

const SAMPLE = readFileSync(new URL("../../tests/samples/link.txt", import.meta.url), "utf8").trim();
const fragmentOf = (link: string) => new URL(link).hash;

async function share(player: Player): Promise<string> {
  await player.choose("File", "Share a link");
  const link = await player.page.getByRole("textbox", { name: "Link" }).inputValue();
  await player.press("Cancel");
  return link;
}

test("a drawing goes by a link to a fresh profile, to the same hash @once @phone", async ({ player, page, browser }) => {
  await player.visit("scenario=doorbell");
  await player.choose("File", "New world");
  await player.press("Create");
  for (const [material, y] of [["Stone", 90], ["Wood", 70], ["Brick", 50], ["Gravel", 20]] as const) {
    await player.press(material);
    await player.drag([await player.inWorld(15, y), await player.inWorld(85, y - 12)]);
    await expect.poll(() => player.cells(material)).toBeGreaterThan(1000);
  }
  await player.press("Pause");
  const link = await share(player);
  const { hash } = await player.world();
  expect(link.length).toBeLessThan(8192);
  expect(nativeRun(link, "--ticks", "0").hash).toBe(hash);

  const profile = await browser.newContext();
  const visitor = await profile.newPage();
  const asked: string[] = [];
  visitor.on("request", (request) => asked.push(request.url()));
  const hashThere = (ticks: number) => visitor.evaluate((count) => window.talus?.call("run", { ticks: count }).hash, ticks);
  await visitor.goto(link);
  await expect.poll(() => hashThere(0)).toBe(hash);
  expect(await hashThere(50)).toBe((await player.world(50)).hash);
  await expect(visitor).toHaveTitle(await page.title());
  expect(asked.join()).not.toContain("world=");
  await visitor.reload();
  await expect.poll(() => hashThere(0)).toBe(hash);
  await profile.close();
});

test("a link leaves the visitor's work, however it is followed @once", async ({ player, page }) => {
  const hash = async () => (await player.world()).hash;
  const sample = nativeRun(SAMPLE, "--ticks", "0").hash;
  await player.visit("scenario=hourglass&width=100&height=80&tick=0");
  await player.press("Water");
  await player.drag([await player.inWorld(10, 20), await player.inWorld(15, 60)]);
  await expect.poll(() => page.url()).not.toContain("scenario");
  const [mine, address] = [await hash(), page.url()];

  await test.step("in the address bar of the open page", async () => {
    const other = talus("run", "--scenario", "volcano", "--width", "90", "--height", "60", "--ticks", "0", "--link");
    await page.goto(address + fragmentOf(other.trim()));
    await expect(page).toHaveTitle("Volcano - Talus");
    await player.press("Pause");
    await player.press("Undo");
    await expect(page).toHaveTitle("Hourglass - Talus");
  });

  await test.step("pasted into Open a link, cut short and whole", async () => {
    for (const link of [SAMPLE.slice(0, -40), SAMPLE]) {
      await player.choose("File", "Open a link");
      await page.getByRole("textbox", { name: "Link" }).fill(link);
      await player.press("Open", page.locator("#dialog"));
      if (link !== SAMPLE) await expect(page.getByRole("alert")).toContainText("cut short");
    }
    await expect.poll(() => player.cells("Syrup")).toBeGreaterThan(0);
  });

  await test.step("in a new page", async () => {
    await page.goto(`${address}&tick=0${fragmentOf(SAMPLE)}`);
    await player.ready();
    expect(await hash()).toBe(sample);
    await player.choose("File", "My works");
    await player.button("Hourglass").last().click();
    await expect.poll(hash).toBe(mine);
  });
});

test("a phone sends a link by its share sheet @phone", async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.share = (data) => {
      if (navigator.userActivation.isActive) sessionStorage.setItem("sent", data?.url ?? "");
      return Promise.resolve();
    };
  });
  await player.visit("scenario=hourglass&width=100&height=80&tick=0");
  await player.choose("File", "Share a link");
  await player.press("As it is now");
  await expect(page.getByText("The link itself holds")).toBeVisible();
  await player.press("Send to…");
  const sent = await page.evaluate(() => sessionStorage.getItem("sent") ?? "");
  expect(sent).toContain("#world=");
  expect(nativeRun(sent, "--ticks", "0").hash).toBe((await player.world()).hash);
});

test("a world that is too large for a link is offered as a file @once", async ({ player, page }) => {
  await player.visit("preset=&width=4100&height=2304&tick=0");
  await player.choose("File", "Share a link");
  await player.press("As it is now");
  await expect(page.getByRole("dialog")).toContainText("too large for a link");
  expect(await player.download(() => player.press("Save the world"))).toMatch(/\.talus$/);
});
