import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

import { expect, type Locator, type Page } from "@playwright/test";

import { nativeRun, Player, test } from "./player";

const SMALL = "width=200&height=150&tick=0";

const cards = (page: Page, binned = false): Locator => page.locator(binned ? ".work.binned" : ".work:not(.binned)");
const titles = (page: Page, binned = false): Locator => cards(page, binned).locator(".picture-card > .label");

/** Returns the hash of the world with the stroke. */
async function scribble(player: Player, height = 0.45): Promise<string> {
  const before = (await player.world()).hash;
  await player.drag([await player.at(0.3, height), await player.at(0.7, height)]);
  await expect.poll(async () => (await player.world()).hash).not.toBe(before);
  return (await player.world()).hash;
}

async function expectWorld(player: Player, hash: string): Promise<void> {
  await expect.poll(async () => (await player.world()).hash).toBe(hash);
}

async function reload(player: Player): Promise<void> {
  await player.page.reload();
  await player.ready();
}

test("every work is listed, and only emptying the bin erases one @all", async ({ player, page }) => {
  await player.visit(`scenario=kettle&${SMALL}`);
  const kettle = await scribble(player);
  await player.visit(`scenario=volcano&${SMALL}`);
  const volcano = await scribble(player);
  await player.press("Reset");
  await scribble(player, 0.55);

  await player.choose("File", "My works");
  await expect(titles(page)).toHaveText(["Volcano", "Volcano", "Kettle"]);
  await expect(cards(page).locator("canvas.made")).toHaveCount(3);
  await expect(cards(page).first()).toContainText("Today");
  await player.press("Rename", cards(page).nth(2));
  await page.getByRole("textbox", { name: "Name" }).fill("<i>Tea</i>");
  await page.keyboard.press("Enter");
  for (const binned of [1, 2]) {
    await player.press("Delete", cards(page).first());
    await expect(cards(page, true)).toHaveCount(binned);
  }
  await player.press("Put back", cards(page, true).nth(1));
  await expect(cards(page, true)).toHaveCount(1);
  await player.press("Empty the bin");
  await player.press("Erase");
  await expect(cards(page, true)).toHaveCount(0);
  await player.press("<i>Tea</i>");
  await expectWorld(player, kettle);

  await reload(player);
  await expectWorld(player, kettle);
  await player.choose("File", "My works");
  await expect(titles(page)).toHaveText(["Volcano", "<i>Tea</i>"]);
  await expect(cards(page, true)).toHaveCount(0);
  await player.press("Volcano", cards(page));
  await expectWorld(player, volcano);

  await test.step("a stroke just before a reload is kept, and the work as it was opened is in the bin", async () => {
    const later = await scribble(player, 0.6);
    await reload(player);
    await expectWorld(player, later);
    await scribble(player, 0.35);
    await player.choose("File", "My works");
    await expect(titles(page, true).first()).toHaveText("Volcano");
  });
});

test("changes to the list are stored without waiting for the next autosave @once", async ({ player, page }) => {
  await player.visit(`scenario=kettle&${SMALL}`);
  await scribble(player);
  await player.press("Reset");
  await scribble(player, 0.55);
  await player.choose("File", "My works");
  await player.press("Delete", cards(page).first());
  await expect(cards(page, true)).toHaveCount(1);
  await page.evaluate(() => void Object.assign(window, { setTimeout: () => 0 }));
  await player.press("Empty the bin");
  await player.press("Erase");
  await player.press("Rename");
  await page.getByRole("textbox", { name: "Name" }).fill("Tea");
  await page.keyboard.press("Enter");
  await expect(titles(page)).toHaveText(["Tea"]);
  await player.frames(10);
  await reload(player);
  await player.choose("File", "My works");
  await expect(titles(page)).toHaveText(["Tea"]);
  await expect(cards(page, true)).toHaveCount(0);
});

test("a duplicated tab writes over neither the work nor the settings of the first @once", async ({ player, page }, info) => {
  await player.visit(`scenario=kettle&${SMALL}`);
  const first = await scribble(player);
  await page.evaluate(() => dispatchEvent(new Event("pagehide"))); // it stores its work as it goes out of sight
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held?.length)).toBe(1);
  // A window that a page opens has a copy of its sessionStorage, as a duplicated tab has.
  const [tab] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open(location.href))]);
  const other = new Player(tab, "", "cpu", undefined, info);
  await other.ready();
  await expectWorld(other, first);
  const second = await scribble(other, 0.55);
  await other.press("Theme and picture");
  await tab.getByRole("combobox", { name: "Theme" }).selectOption("Chalk");
  await reload(other);
  await expectWorld(other, second);
  await tab.close();

  await player.press("Theme and picture");
  await page.getByRole("switch", { name: "Vignette" }).check();
  await reload(player);
  await expectWorld(player, first);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await player.press("Theme and picture");
  await expect(page.getByRole("switch", { name: "Vignette" })).toBeChecked();
  await page.keyboard.press("Escape");
  await player.choose("File", "My works");
  await expect(titles(page)).toHaveText(["Kettle", "Kettle"]);
});

test("what the browser refuses to store is tried again, and storage is asked to persist @once", async ({ player, page }) => {
  await player.visit(`scenario=kettle&${SMALL}`);
  await page.evaluate(() => {
    const put = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype).put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("the disk is full", "QuotaExceededError");
    };
    addEventListener("room", () => Object.defineProperty(IDBObjectStore.prototype, "put", put));
    navigator.storage.persist = () => {
      document.body.dataset.persists = "";
      return Promise.resolve(true);
    };
  });
  const kettle = await scribble(player);
  await expect(page.getByRole("alert")).toContainText("the disk is full");
  await player.press("Reset");
  await page.evaluate(() => dispatchEvent(new Event("room")));
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator("body")).toHaveAttribute("data-persists");

  await reload(player);
  await player.choose("File", "My works");
  await player.press("Kettle", cards(page));
  await expectWorld(player, kettle);
});

test("all that version 0.1.0 stored is listed, and no junk keeps the page from starting @desktop", async ({ player, page }, info) => {
  const file = info.outputPath("kept.talus");
  const saved = nativeRun("--scenario", "kettle", "--width", "200", "--height", "150", "--ticks", "50", "--out", file);
  await player.visit(`scenario=volcano&${SMALL}`);
  await page.evaluate(
    async (plain) => {
      const request = indexedDB.open("talus");
      await new Promise((opened) => (request.onsuccess = opened));
      const transaction = request.result.transaction(["labels", "worlds"], "readwrite");
      const put = (id: string, label: unknown, world: unknown) => {
        transaction.objectStore("labels").put(label, id);
        transaction.objectStore("worlds").put(world, id);
      };
      const world = Uint8Array.from([0x1f, 0x8b, ...atob(plain).split("").map((byte) => byte.charCodeAt(0))]);
      for (let time = 1; time <= 6; time++) {
        const label = { title: `Old ${time}`, scenario: "kettle", paused: true, overlay: "mine.json", overlayText: '{"materials": [' };
        put(`${time}-0.5`, { id: `${time}-0.5`, time: 1e12 + 1000 * time, label }, world);
      }
      put("null", null, null);
      put("odd", { time: "soon", label: { title: 7, overlay: "/", binned: "no" } }, "world");
      await new Promise((done) => (transaction.oncomplete = done));
    },
    gunzipSync(readFileSync(file)).toString("base64"),
  );

  await player.visit("");
  await expect(page).toHaveTitle("Old 6 - Talus");
  await expectWorld(player, saved.hash);
  await player.choose("Edit", "Select all"); // stamps are stored beside the works
  await player.press("Save as stamp");
  await player.press("Save", page.locator("#dialog"));
  await player.choose("File", "My works");
  await expect(titles(page)).toHaveText(["Old 6", "Old 5", "Old 4", "Old 3", "Old 2", "Old 1", "Untitled", "Untitled"]);
  await expect(cards(page).locator("canvas.made")).toHaveCount(6);
  await player.press("Untitled", cards(page).last());
  await expect(page.getByRole("alert").filter({ hasText: "could not be opened" })).toBeVisible();
  await player.choose("File", "My works");
  await player.press("Old 1");
  await expect(page).toHaveTitle("Old 1 - Talus");
  await expectWorld(player, saved.hash);
});

test("a capture goes on through a reload @once", async ({ player, page }) => {
  const hasNotes = () => page.evaluate(() => window.talus?.call("keep", {}).work !== ""); // nothing else makes it a work
  await player.visit("preset=harp&width=320&height=200");
  await player.press("Sound");
  await player.press("Capture .mid and .wav");
  await page.keyboard.press("Escape");
  await expect.poll(hasNotes).toBe(true);
  await player.press("Pause");
  await reload(player);
  await player.press("Sound");
  const capture = await player.download(() => player.press("Stop and download"));
  expect(readFileSync(capture, "latin1")).toMatch(/^(MThd|RIFF)/);
});

test("a reload comes back to a scenario that was only chosen @once", async ({ player, page }) => {
  await player.visit(`scenario=kettle&${SMALL}`);
  await scribble(player);
  await player.press("Kettle");
  await player.press("Hourglass");
  await reload(player);
  await expect(page).toHaveTitle("Hourglass - Talus");
  await player.choose("File", "My works");
  await expect(titles(page)).toHaveText(["Kettle"]);
});
