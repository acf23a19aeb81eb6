// Talus as an app: kept for offline use, installed, and started with files.
import type { Call } from "./protocol";
import { Texts } from "./store";

declare global {
  /** Only some browsers have these. */
  interface Window {
    launchQueue?: { setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void };
  }
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt(): Promise<unknown> };
  }
}

const UPDATE_INTERVAL = 3_600_000; // milliseconds: an app may stay open for weeks

/** Call it before the page has loaded, since the browser offers only once. */
export function offerInstalling(): void {
  const buttons = document.querySelectorAll<HTMLElement>("[data-installs]");
  let offer: WindowEventMap["beforeinstallprompt"] | undefined;
  const hold = (made?: typeof offer) => {
    offer = made;
    for (const button of buttons) button.hidden = !offer;
  };
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // or a phone's browser would lay a bar of its own over the materials
    hold(event);
  });
  addEventListener("appinstalled", () => hold());
  for (const button of buttons) {
    button.addEventListener("click", () => {
      void offer?.prompt();
      hold(); // it serves once; if the player declines, the browser makes another
    });
  }
}

/** Has offline/worker.ts keep the site, and tells of a new version. It is for the player to reload. */
export async function keepForOffline(act: Call): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  const script = new URL("../offline.js", import.meta.url);
  const tell = () => act("notify", { headline: "A new version of Talus is ready. Reload when it suits you" });
  new BroadcastChannel(script.href).onmessage = ({ data: version }: MessageEvent<string>) => {
    if (import.meta.url.includes(`/${version}/`)) return;
    if (document.hidden) document.addEventListener("visibilitychange", tell, { once: true });
    else tell();
  };
  const registration = await navigator.serviceWorker.register(script);
  const update = () => void registration.update().catch(() => undefined);
  setInterval(update, UPDATE_INTERVAL);
  addEventListener("online", update);
}

/** Those that the system started the app with. A reload goes on from the work, though the browser may hand them over again. */
export function takeLaunchedFiles(open: (files: FileSystemFileHandle[]) => void): void {
  const tab = new Texts(() => sessionStorage);
  if (tab.get("launched") !== "") return;
  window.launchQueue?.setConsumer(({ files }) => {
    tab.set("launched", "yes");
    open(files);
  });
}
