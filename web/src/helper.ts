import { workersStart } from "./frames";
import type { Face, Port, Reply, Request } from "./helper_worker";

export type Send = (request: Request) => Promise<Reply>;

/** The parts of its font that the page has needed so far. A worker has none of its own. */
export function facesInUse(): Face[] {
  const loaded = [...document.fonts].filter(({ status }) => status === "loaded");
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]).filter((rule) => rule instanceof CSSFontFaceRule);
  return loaded.flatMap(({ family, weight, unicodeRange }) => {
    const rule = rules.find(({ style }) => style.getPropertyValue("unicode-range") === unicodeRange);
    return rule ? [[family.replaceAll('"', ""), rule.style.getPropertyValue("src"), { weight, unicodeRange }] satisfies Face] : [];
  });
}

/** Lends `use` a line to a new helper, which is on a thread of its own wherever there can be one. */
export async function withHelper<Result>(use: (send: Send) => Promise<Result>): Promise<Result> {
  const script = new URL("helper.js", import.meta.url).href;
  const { port1, port2 } = new MessageChannel();
  const worker = (await workersStart()) ? new Worker(script, { type: "module" }) : undefined;
  if (!worker) ((await import(script)) as { serve(port: Port): void }).serve(port2);
  const port = worker ?? port1;
  const send: Send = (request) =>
    new Promise((resolve, reject) => {
      port.onmessage = ({ data }: MessageEvent<Reply>) => (data.failure === undefined ? resolve(data) : reject(new Error(data.failure)));
      if (worker) {
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new Error(event.message || "a part of the page could not be loaded; check the connection"));
        };
      }
      port.postMessage(request, { transfer: [request.order ?? request.pixels ?? request.samples ?? []].flat() });
    });
  try {
    return await use(send);
  } finally {
    worker?.terminate();
    port1.close();
  }
}
