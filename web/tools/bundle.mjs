// Makes build/web/site from web/ and the modules that CMake has linked.
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

import { build, transform } from "esbuild";

import { writeSite } from "./site.mjs";

const web = fileURLToPath(new URL("..", import.meta.url));
const modules = join(web, "../build/web/modules");
const site = join(web, "../build/web/site");

/**
 * The licences of what is compiled in, and of every npm package that the bundler read.
 * @param {string[]} inputs
 */
async function licences(inputs) {
  let text = await readFile(join(modules, "../licences.txt"), "utf8");
  const rule = "=".repeat(80);
  for (const folder of new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []))) {
    const name = folder.replace(/^.*node_modules\//, "");
    const file = (await readdir(join(web, folder))).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
    if (file === undefined) throw new Error(`the package ${name} has no licence file`);
    const terms = await readFile(join(web, folder, file), "utf8");
    text += `\n\n${rule}\nTalus includes parts of ${name}, under these terms:\n${rule}\n\n${terms}`;
  }
  return `\ufeff${text}`; // so that it reads as UTF-8 whatever the host says
}

const { outputFiles, metafile } = await build({
  absWorkingDir: web,
  entryPoints: [
    { in: "src/main.ts", out: "talus" },
    { in: "src/timer_worker.ts", out: "timer" },
    { in: "src/helper_worker.ts", out: "helper" },
    { in: "styles/talus.css", out: "talus" },
  ],
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox121", "safari16.4"],
  loader: { ".woff2": "file", ".svg": "dataurl" },
  assetNames: "[name]",
  outdir: site,
  write: false,
  metafile: true,
});

/** @type {Map<string, Uint8Array | string>} */
const assets = new Map(outputFiles.map((file) => [basename(file.path), file.contents]));
assets.set("icon.svg", await readFile(join(web, "icon.svg")));
assets.set("licences.txt", await licences(Object.keys(metafile.inputs).filter((path) => !path.startsWith("(disabled)"))));
for (const name of (await readdir(modules)).sort()) {
  const bytes = await readFile(join(modules, name));
  assets.set(name, name.endsWith(".js") ? (await transform(bytes, { minify: true })).code : bytes);
}

await writeSite(site, assets);
