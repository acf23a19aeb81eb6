// Lays out a site: what is loaded by the page in a folder that is named for the site's contents, so that no cache can mix two
// versions, and beside that what a browser must find under one name in every version.
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

import { transform } from "esbuild";

import { appIcons } from "./app_icons.mjs";

/** @param {string} path */
const source = (path) => readFile(new URL(`../${path}`, import.meta.url), "utf8");

/**
 * Replaces the folder `site`, and returns the version.
 * @param {string} site
 * @param {Map<string, Uint8Array | string>} assets
 */
export async function writeSite(site, assets) {
  const [page, manifest, worker] = await Promise.all([source("index.html"), source("manifest.webmanifest"), source("offline/worker.ts")]);
  const hash = createHash("sha256");
  for (const contents of [page, manifest, worker, ...appIcons.values(), ...assets.values()]) hash.update(contents);
  const version = hash.digest("hex").slice(0, 12);

  /** @type {Map<string, Uint8Array | string>} */
  const files = new Map(appIcons);
  files.set("manifest.webmanifest", manifest);
  for (const [name, contents] of assets) files.set(`${version}/${name}`, contents);
  const digests = Object.fromEntries([...files].map(([path, contents]) => [path, `sha256-${createHash("sha256").update(contents).digest("base64")}`]));
  const define = { SITE: JSON.stringify({ version, files: digests }) };
  files.set("offline.js", (await transform(worker, { loader: "ts", format: "iife", minify: true, define })).code);
  files.set("index.html", page.replaceAll("ASSETS", version));

  await rm(site, { recursive: true, force: true });
  for (const [path, contents] of files) {
    await mkdir(dirname(join(site, path)), { recursive: true });
    await writeFile(join(site, path), contents);
  }
  return version;
}
