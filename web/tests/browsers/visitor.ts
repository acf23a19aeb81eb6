import { existsSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { test as base, expect } from "@playwright/test";
import { By, Origin, type WebDriver, type WebElement } from "selenium-webdriver";

import { serve } from "../../tools/server.mjs";
import { type Engine, launch } from "./launch";

const DOUBLE_CLICK = 550; // milliseconds

/** Works the page with a mouse and keys, through WebDriver. */
export class Visitor {
  private lastClick = { x: NaN, y: NaN, time: 0 };

  constructor(
    readonly driver: WebDriver,
    readonly home: string,
  ) {}

  /** Runs in the page, and waits for a promise. */
  run<Given extends unknown[], Result>(script: (...given: Given) => Result, ...given: Given): Promise<Awaited<Result>> {
    return this.driver.executeScript(script, ...given);
  }

  async visit(address: string): Promise<void> {
    await this.driver.get(address);
    await this.ready();
  }

  async reload(): Promise<void> {
    // Firefox's driver would make it a forced one, which goes round the service worker.
    await this.run(() => {
      document.body.dataset.state = "loading";
      setTimeout(() => location.reload());
    });
    await this.ready();
  }

  private async ready(): Promise<void> {
    const state = () => this.run(() => document.body.dataset.state).catch(() => undefined); // it fails between two pages
    await expect.poll(state, { intervals: [100] }).toMatch(/ready|failed/);
    expect(await this.text("#curtain p")).toBe("");
  }

  /** Polls the page. */
  expect<Given extends unknown[]>(script: (...given: Given) => unknown, ...given: Given) {
    return expect.poll(() => this.run(script, ...given), { intervals: [100] });
  }

  text(selector: string): Promise<string> {
    return this.run((wanted) => document.querySelector(wanted)?.textContent ?? "", selector);
  }

  async sees(words: string, selector = "#notices"): Promise<void> {
    await expect.poll(() => this.text(selector), { intervals: [100] }).toContain(words);
  }

  /** Of the world so many ticks on. */
  hash(ticks = 0): Promise<string | undefined> {
    return this.run((count) => window.talus?.call("run", { ticks: count }).hash, ticks);
  }

  async cells(material: string): Promise<number> {
    return new Map(await this.run(() => window.talus?.call("run", { ticks: 0 }).cells)).get(material) ?? 0;
  }

  /** The first that is shown and enabled, and has that label or text, once there is one. */
  async find(selector: string, name = ""): Promise<WebElement> {
    const look = (wanted: string, label: string) =>
      [...document.querySelectorAll(wanted)]
        .filter((one) => label === "" || (one.getAttribute("aria-label") ?? one.textContent) === label)
        .find((one) => one.getClientRects().length > 0 && !one.matches(":disabled"));
    await expect.poll(() => this.run(look, selector, name), { message: `${selector} ${name}`, intervals: [100] }).toBeTruthy();
    return (await this.run(look, selector, name)) as unknown as WebElement;
  }

  /** A place within something, in shares of its sides. */
  async at(x: number, y: number, selector = "#surface", name = ""): Promise<{ x: number; y: number }> {
    const measure = async (one: Element) => {
      const entrances = one.closest("dialog")?.getAnimations() ?? [];
      await Promise.allSettled(entrances.map(({ finished }) => finished));
      one.scrollIntoView({ block: "nearest" });
      const { left, top, width, height } = one.getBoundingClientRect();
      return { left, top, width, height };
    };
    const box = await this.run(measure, (await this.find(selector, name)) as unknown as Element);
    return { x: Math.round(box.left + x * box.width), y: Math.round(box.top + y * box.height) };
  }

  async drag(from: { x: number; y: number }, to = from): Promise<void> {
    const { x, y, time } = this.lastClick;
    if (Math.hypot(from.x - x, from.y - y) < 40) await this.driver.sleep(Math.max(0, time + DOUBLE_CLICK - Date.now()));
    const jump = { origin: Origin.VIEWPORT, duration: 0 };
    await this.driver.actions({ async: true }).move({ ...from, ...jump }).press().move({ ...to, ...jump }).release().perform();
    this.lastClick = { ...from, time: Date.now() };
  }

  async click(selector: string): Promise<void> {
    await this.drag(await this.at(0.5, 0.5, selector));
  }

  async press(name: string, within = ""): Promise<void> {
    await this.drag(await this.at(0.5, 0.5, `${within} button`, name));
  }

  async choose(item: string): Promise<void> {
    await this.click("[data-menu=file-menu]");
    await this.press(item, ".menu[open]");
  }

  async type(...keys: string[]): Promise<void> {
    await this.driver.actions({ async: true }).sendKeys(...keys).perform();
  }

  async paint(material: string, y: number): Promise<void> {
    const before = await this.cells(material);
    await this.press(material, "#materials");
    await this.drag(await this.at(0.3, y), await this.at(0.7, y));
    await expect.poll(() => this.cells(material)).toBeGreaterThan(before + 300);
  }

  /** Does something that gives a file with this ending, and returns where that was put. */
  async download(ending: string, act: () => Promise<void>): Promise<string> {
    const folder = join(this.home, "Downloads");
    const had = readdirSync(folder);
    await act();
    const paths = () => readdirSync(folder).filter((name) => name.endsWith(ending) && !had.includes(name)).map((name) => join(folder, name));
    const isWhole = (path: string) => statSync(path).size > 0 && !existsSync(`${path}.wkdownload`); // until then, it only holds the name
    await expect.poll(() => paths().filter(isWhole), { intervals: [100] }).toHaveLength(1);
    return paths()[0] ?? "";
  }

  async open(path: string): Promise<void> {
    await this.driver.findElement(By.css("#picker")).sendKeys(path);
  }

  /** Red, green and blue of what the screen shows there. */
  async colorAt(place: { x: number; y: number }): Promise<number[]> {
    const pick = async (png: string, { x, y }: typeof place) => {
      const context = document.createElement("canvas").getContext("2d");
      context?.drawImage(await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))])), -x, -y);
      return [...(context?.getImageData(0, 0, 1, 1).data ?? [])].slice(0, 3);
    };
    return this.run(pick, await this.driver.takeScreenshot(), place);
  }
}

type Host = Awaited<ReturnType<typeof serve>>;

export const test = base.extend<{ engine: Engine; visitor: Visitor; host: (options?: Partial<Parameters<typeof serve>[0]>) => Promise<Host> }>({
  engine: ["firefox", { option: true }],
  visitor: async ({ engine }, use, info) => {
    const home = mkdtempSync(join(tmpdir(), "talus-")); // a socket's path must be short
    const driver = await launch(engine, home);
    await use(new Visitor(driver, home));
    try {
      if (info.status !== "passed") writeFileSync(info.outputPath("screen.png"), await driver.takeScreenshot(), "base64");
    } finally {
      await driver.quit();
      rmSync(home, { recursive: true, maxRetries: 5 });
    }
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const hosts: Host[] = [];
    await use(async (options) => {
      const host = await serve({ port: 0, isolated: true, ...options });
      hosts.push(host);
      return host;
    });
    for (const host of hosts) host.close();
  },
});
