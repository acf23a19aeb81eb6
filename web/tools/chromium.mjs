import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** How Playwright is to start the system's Chromium: that in $CHROMIUM, or else the first on the PATH. */
export function launchOptions() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (executablePath === undefined) throw new Error("Chromium is not on the PATH. Install it, or set CHROMIUM.");
  // Without a graphics card, WebGL comes from SwiftShader, and all else is quicker without it.
  const args = ["--disable-quic", "--enable-unsafe-swiftshader", "--disable-gpu-compositing", "--disable-accelerated-2d-canvas"];
  return { executablePath, args };
}
