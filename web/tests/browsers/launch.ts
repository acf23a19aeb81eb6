// Starts the system's browsers by their WebDrivers, each with a home of its own and with nothing to fetch in the background.
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { Capabilities, WebDriver } from "selenium-webdriver";

import { launchOptions } from "../../tools/chromium.mjs";

// Their types go by these names, which only `require` can find.
const require = createRequire(import.meta.url);
const { Executor, HttpClient } = require("selenium-webdriver/http") as typeof import("selenium-webdriver/http");
const { DriverService } = require("selenium-webdriver/remote") as typeof import("selenium-webdriver/remote");
const { findFreePort } = require("selenium-webdriver/net/portprober") as { findFreePort: (host: string) => Promise<number> };

export type Engine = "firefox" | "webkit" | "chromium";

const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.search.update": false,
  "browser.topsites.contile.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

const QUIET_CHROMIUM = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/** The driver's program, and what to ask of it. */
const SETUPS: Record<Engine, () => [string, object]> = {
  firefox: () => ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"], prefs: { ...QUIET_FIREFOX, "browser.download.alwaysOpenPanel": false } } }],
  webkit: () => ["WebKitWebDriver", {}],
  chromium: () => {
    const { executablePath, args } = launchOptions();
    const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
    return ["chromedriver", { "goog:chromeOptions": { binary: executablePath, args: ["--headless", ...args, ...QUIET_CHROMIUM, ...asRoot] } }];
  },
};

/** Downloads go to the folder of that name in `home`, and sound to the socket `sound`. */
export async function launch(engine: Engine, home: string): Promise<WebDriver> {
  for (const folder of [".config", "Downloads"]) mkdirSync(join(home, folder), { recursive: true });
  writeFileSync(join(home, ".config/user-dirs.dirs"), 'XDG_DOWNLOAD_DIR="$HOME/Downloads"\n');
  const [program, wishes] = SETUPS[engine]();
  const inherited = Object.entries(process.env).filter(([name]) => !/^(XDG_|WAYLAND_)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    HOME: home,
    PULSE_SERVER: `unix:${home}/sound`,
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", // without which Firefox keeps to its own server for them
  };
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(program, { hostname: "127.0.0.1", port, args: [`--port=${port}`], env });
  const executor = new Executor(service.start().then((address) => new HttpClient(address)));
  const driver = WebDriver.createSession(executor, new Capabilities(wishes), () => service.kill());
  await driver.manage().window().setRect({ x: 0, y: 0, width: 1100, height: 760 });
  return driver;
}
