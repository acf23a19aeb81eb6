import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { builtSite } from "../../tools/server.mjs";
import { writeSite } from "../../tools/site.mjs";
import { nativeRun } from "../player";
import { test, type Visitor } from "./visitor";

const FOLDER = "games/talus/";
const START = "?scenario=hourglass&width=240&height=160&tick=20&drawing=cpu";

/** Puts the built site in place of what `root` had, with a name in its styles that makes it a version of its own. */
function publish(root: string, name: string): Promise<string> {
  const folder = join(builtSite, readdirSync(builtSite).find((entry) => /^[\da-f]{12}$/.test(entry)) ?? "");
  const assets = new Map<string, Buffer | string>(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file))]));
  assets.set("talus.css", `${String(assets.get("talus.css"))} body { --version: ${name} }`);
  return writeSite(join(root, FOLDER), assets);
}

const versionShown = (visitor: Visitor) => visitor.run(() => getComputedStyle(document.body).getPropertyValue("--version").trim());
const cacheNames = async () => (await caches.keys()).map((name) => name.replace(/^talus .* /, "")).sort();

test("one visit keeps the page for offline use, and an update disturbs no open tab", async ({ visitor, host }, info) => {
  const { driver } = visitor;
  const site = info.outputPath("host");
  const first = await publish(site, "first");
  writeFileSync(join(site, "index.html"), "<!doctype html><title>A neighbour</title>");
  let server = await host({ site, lasting: false });
  const address = server.address + FOLDER;
  await visitor.visit(address + START);
  const threads = await visitor.run(() => window.talus?.threads);
  await visitor.expect(() => navigator.serviceWorker.controller !== null).toBe(true);
  await visitor.expect(() => window.talus?.call("run", { ticks: 0 }).tick).toBe(20);
  await visitor.run(() => caches.open("a neighbour's").then(() => true));
  await visitor.paint("Water", 0.3);
  const made = await visitor.hash();
  const oldTab = await driver.getWindowHandle();

  const second = await publish(site, "second");
  await test.step("a new tab has the new version at once", async () => {
    await driver.switchTo().newWindow("tab");
    await visitor.visit(address + START);
    expect(await versionShown(visitor)).toBe("second");
    await visitor.expect(async () => (await navigator.serviceWorker.ready).waiting?.state).toBe("installed");
    await driver.close();
    await driver.switchTo().window(oldTab);
  });

  server.close();
  await test.step("the old tab is told, plays on, and still has its workers with the host gone", async () => {
    await visitor.sees("A new version of Talus is ready");
    expect([await versionShown(visitor), await visitor.hash()]).toEqual(["first", made]);
    expect(await visitor.run(cacheNames)).toEqual([first, second, "a neighbour's"].sort());
    await visitor.choose("Export clip");
    await visitor.press("Small", "#dialog");
    const clip = await visitor.download(".gif", () => visitor.press("Export")); // by a worker, with a module of its own
    execFileSync("ffprobe", ["-v", "error", clip]);
  });

  await test.step("a reload with the host gone brings the new version, with the work and the threads", async () => {
    await visitor.paint("Oil", 0.5);
    const last = await visitor.hash();
    await visitor.reload();
    expect([await versionShown(visitor), await visitor.hash(), await visitor.run(() => window.talus?.threads)]).toEqual(["second", last, threads]);
    expect(await visitor.run(() => document.fonts.load("12px 'Inter Variable'", "Ж").then((faces) => faces.length))).toBe(1);
  });

  await test.step("the old version goes with its last tab", async () => {
    server = await host({ site, lasting: false, port: server.port });
    await driver.switchTo().newWindow("tab");
    const newTab = await driver.getWindowHandle();
    await driver.switchTo().window(oldTab);
    await driver.close();
    await driver.switchTo().window(newTab);
    await driver.get(server.address);
    await visitor.expect(cacheNames).toEqual([second, "a neighbour's"].sort());
  });

  await test.step("a version that is half uploaded is not kept", async () => {
    rmSync(join(site, FOLDER, await publish(site, "third"), "talus-plain.wasm"));
    const tryUpdate = async (scope: string) => {
      const registration = await navigator.serviceWorker.getRegistration(scope);
      await registration?.update();
      const worker = registration?.installing;
      while (worker?.state === "installing") await new Promise((wake) => setTimeout(wake, 50));
      return worker?.state;
    };
    expect(await visitor.run(tryUpdate, address)).toBe("redundant");
    server.close();
    await visitor.visit(`${address}index.html${START}`);
    expect(await versionShown(visitor)).toBe("second");
    await expect.poll(() => visitor.hash()).toBe(nativeRun("--scenario", "hourglass", "--width", "240", "--height", "160", "--ticks", "20").hash);
  });
});

test("a host that comes to allow threads gives them offline too, and one that hangs is given up", async ({ visitor, host, engine }) => {
  test.skip(engine === "webkit", "it has no threads");
  const threads = () => visitor.run(() => window.talus?.threads);
  const plain = await host({ isolated: false, lasting: false });
  await visitor.visit(plain.address + START);
  await visitor.expect(() => navigator.serviceWorker.controller !== null).toBe(true);
  expect(await threads()).toBe(1);
  plain.close();

  const isolated = await host({ port: plain.port, lasting: false });
  await visitor.reload();
  const cores = await visitor.run(() => Math.min(8, navigator.hardwareConcurrency));
  expect(await threads()).toBe(cores);
  isolated.close();

  const silent = createServer(() => undefined);
  await once(silent.listen(plain.port, "127.0.0.1"), "listening");
  try {
    await visitor.reload();
    expect(await threads()).toBe(cores);
  } finally {
    silent.close();
    silent.closeAllConnections();
  }
});
