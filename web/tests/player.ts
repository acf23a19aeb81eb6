import { execFileSync } from "node:child_process";

import { test as base, type CDPSession, expect, type Locator, type Page, type TestInfo } from "@playwright/test";

import { serve } from "../tools/server.mjs";

export interface Hosting {
  isolated: boolean;
  drawing: "cpu" | "webgl";
}

export interface Report {
  tick: number;
  hash: string;
  cells: Partial<Record<string, number>>;
}

interface Point {
  x: number;
  y: number;
}

export function talus(...words: string[]): string {
  const program = process.env.TALUS;
  if (program === undefined) throw new Error("TALUS must name the native program, as ./dev test web makes it");
  return execFileSync(program, words, { encoding: "utf8", env: { XDG_CONFIG_HOME: "/nonexistent", PATH: process.env.PATH }, stdio: "pipe" });
}

export function nativeRun(...words: string[]): Report {
  return JSON.parse(talus("run", "--json", "--threads", "1", ...words)) as Report;
}

/** Works the page as a person would: with fingers on a phone, and with a mouse elsewhere. */
export class Player {
  private lastPress = { x: NaN, y: NaN, time: 0 };

  constructor(
    readonly page: Page,
    private readonly address: string,
    private readonly drawing: string,
    private readonly fingers: CDPSession | undefined,
    private readonly info: TestInfo,
  ) {}

  get onPhone(): boolean {
    return this.fingers !== undefined;
  }

  async visit(query: string): Promise<void> {
    await this.page.goto(`${this.address}?${query}&drawing=${this.drawing}`);
    await this.ready();
  }

  async ready(): Promise<void> {
    await expect(this.page.locator("body")).not.toHaveAttribute("data-state", "loading", { timeout: 90_000 });
    await expect(this.page.locator("#curtain p")).toHaveText("");
  }

  /** The world as `talus run --json` would report it, so many ticks on. */
  async world(ticks = 0): Promise<Report> {
    const report = await this.page.evaluate((count) => window.talus?.call("run", { ticks: count }), ticks);
    if (!report) throw new Error("Talus has not started");
    return { tick: report.tick, hash: report.hash, cells: Object.fromEntries(report.cells) };
  }

  async cells(material: string): Promise<number> {
    return (await this.world()).cells[material] ?? 0;
  }

  button(name: string, within: Locator | Page = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  async press(name: string, within?: Locator): Promise<void> {
    const button = this.button(name, within);
    await button.scrollIntoViewIfNeeded();
    await this.singly(await this.at(0.5, 0.5, button), () => (this.onPhone ? button.tap() : button.click()));
  }

  /** Two presses in one place must not come so fast that they are a double one. */
  private async singly(place: Point, press: () => Promise<unknown>): Promise<void> {
    const { x, y, time } = this.lastPress;
    if (Math.hypot(place.x - x, place.y - y) < 40) await this.page.waitForTimeout(Math.max(0, time + 550 - Date.now()));
    await press();
    this.lastPress = { ...place, time: Date.now() };
  }

  /** One finger along the places, after resting on the first for so many milliseconds. */
  async touch([first, ...rest]: [Point, ...Point[]], resting = 0): Promise<void> {
    await this.singly(first, async () => {
      await this.fingers?.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
      await this.page.waitForTimeout(resting);
      for (const place of rest) await this.fingers?.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [place] });
      await this.fingers?.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    });
  }

  /** The page has time to change between the two, which are a fifth of a second apart by the touch screen's clock. */
  async doubleTap(place: Point): Promise<void> {
    await this.singly(place, async () => {
      const start = Date.now() / 1000;
      for (const timestamp of [start, start + 0.2]) {
        await this.fingers?.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [place], timestamp });
        await this.fingers?.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.05 });
        await this.page.waitForTimeout(150);
        await this.frames();
      }
    });
  }

  /** By the end of these, the page shows what has been done. */
  async frames(count = 2): Promise<void> {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** A part of the puzzle. */
  spot(name: string): Locator {
    return this.page.locator("#spots").getByLabel(name, { exact: true });
  }

  async choose(menu: string, item: string): Promise<void> {
    await this.press(this.onPhone ? "Menu" : menu);
    await this.press(item, this.page.locator(".menu[open]"));
  }

  /** Does something that gives a file, and returns where that was put. */
  async download(act: () => Promise<void>): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = this.info.outputPath(file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  async open(file: string | { name: string; buffer: Buffer }): Promise<void> {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.choose("File", "Open")]);
    await picker.setFiles(typeof file === "string" ? file : { ...file, mimeType: "application/octet-stream" });
  }

  /** A place within something, in shares of its sides. */
  async at(x: number, y: number, within = this.page.locator("#surface")): Promise<Point> {
    const box = await within.boundingBox();
    if (!box) throw new Error("it is not shown");
    return { x: box.x + x * box.width, y: box.y + y * box.height };
  }

  /** A place in the world, in hundredths of its sides. Its outline is made anew in any frame, so no locator can hold it. */
  async inWorld(x: number, y: number): Promise<Point> {
    const box = await this.page.evaluate(() => document.querySelector("#overlay .ink.edge")?.getBoundingClientRect().toJSON() as DOMRect);
    return { x: box.x + (x * box.width) / 100, y: box.y + (y * box.height) / 100 };
  }

  /** One path for the mouse, or one for each finger. */
  async drag(path: [Point, Point], ...others: [Point, Point][]): Promise<void> {
    await this.singly(path[0], () => this.dragAlong([path, ...others]));
  }

  private async dragAlong(paths: [Point, Point][]): Promise<void> {
    const along = (share: number) =>
      paths.map(([from, to], id) => ({ id, x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }));
    for (const share of [0, 0.5, 1]) {
      const touchPoints = along(share);
      if (this.fingers) {
        await this.fingers.send("Input.dispatchTouchEvent", { type: share === 0 ? "touchStart" : "touchMove", touchPoints });
        continue;
      }
      for (const { x, y } of touchPoints) await this.page.mouse.move(x, y);
      if (share === 0) await this.page.mouse.down();
    }
    await (this.fingers ? this.fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }) : this.page.mouse.up());
  }

  /** Red, green and blue of what the screen shows there. */
  async colorAt({ x, y }: Point): Promise<number[]> {
    const picture = await this.page.screenshot({ clip: { x, y, width: 2, height: 2 } });
    return this.page.evaluate(
      async (bytes) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context?.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
        return [...(context?.getImageData(0, 0, 1, 1).data ?? [])].slice(0, 3);
      },
      [...picture],
    );
  }
}

/** Any error in the page, and any request to another host, fails the test. */
export const test = base.extend<Hosting & { player: Player }>({
  isolated: [false, { option: true }],
  drawing: ["cpu", { option: true }],
  player: async ({ page, context, isolated, drawing, hasTouch }, use, info) => {
    const server = await serve({ port: 0, isolated });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("console", (message) => {
      if (message.type() === "error" || /WebGL: |GL_INVALID/.test(message.text())) faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().replace(/^blob:/, "").startsWith(server.address)) faults.push(request.url());
    });
    await use(new Player(page, server.address, drawing, hasTouch ? await context.newCDPSession(page) : undefined, info));
    server.close();
    expect(faults).toEqual([]);
  },
});
