// Serves a site on loopback, as a static host would.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const builtSite = fileURLToPath(new URL("../../build/web/site", import.meta.url));

/** @type {Partial<Record<string, string>>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
  ".webmanifest": "application/manifest+json",
};
const ISOLATION = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
/** What lies in a folder that is named for its contents never changes. */
const FIXED = /(^|\/)[\da-f]{12}\//;
/** @type {Map<string, Buffer>} */
const packed = new Map();

/**
 * @param {{ port: number, isolated: boolean, site?: string, lasting?: boolean }} options Port 0 is any that
 * is free. Only an isolated page has threads. Unless files are `lasting`, the browser's own cache keeps none.
 */
export async function serve({ port, isolated, site = builtSite, lasting = true }) {
  const server = createServer((request, response) => {
    // Only the names that a site has are let through, so nothing outside it can be named.
    const asked = /^\/((?:\w+\/)*)(\w[\w.-]*)?(?:\?|$)/.exec(request.url ?? "");
    const path = (asked?.[1] ?? "") + (asked?.[2] ?? "index.html");
    (asked ? readFile(join(site, path)) : Promise.reject(new Error(path))).then(
      (file) => {
        const bytes = packed.get(path) ?? gzipSync(file);
        if (FIXED.test(path)) packed.set(path, bytes);
        response.writeHead(200, {
          "Content-Type": TYPES[extname(path)] ?? "text/plain",
          "Content-Encoding": "gzip",
          "Content-Length": bytes.length,
          "Cache-Control": !lasting ? "no-store" : FIXED.test(path) ? "max-age=31536000, immutable" : "no-cache",
          ...(isolated ? ISOLATION : {}),
        });
        response.end(bytes);
      },
      () => response.writeHead(404).end("Not found\n"),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    address: `http://127.0.0.1:${bound.port}/`,
    port: bound.port,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
