import { Attempt } from "./attempt";
import { Bridge } from "./bridge";
import { causeOf, part, setText } from "./dom";
import { guardDoublePresses } from "./double_press";
import { keepForOffline, offerInstalling } from "./installing";
import { Page } from "./page";
import type { Call } from "./protocol";

declare global {
  interface Window {
    /** For scripts and tests: see docs/browser.md. */
    talus?: { call: Call; threads: number };
  }
}

function showFailure(headline: string, advice: string, error: unknown): void {
  setText(part("#curtain h2", HTMLElement), headline);
  setText(part("#curtain p", HTMLElement), `${advice} (${causeOf(error)})`);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.body.dataset.state = "failed";
}

async function start(bridge: Bridge, attempt: Attempt): Promise<void> {
  const page = new Page(bridge);
  try {
    await page.start(attempt);
  } catch (error) {
    if (!attempt.retry(causeOf(error))) showFailure("Talus could not start", "Reload the page, or try another browser.", error);
    return;
  }
  attempt.succeed();
  window.talus = { call: page.act, threads: bridge.threads };
  document.body.dataset.state = "ready";
  addEventListener("error", ({ error }) => {
    if (error instanceof Error) showFailure("Talus has stopped", "Reload the page to go on from the work that it last kept.", error);
  });
  // A private window may have no service workers. The page is then as it would be without.
  keepForOffline(page.act).catch(() => undefined);
}

guardDoublePresses();
offerInstalling();
try {
  const attempt = new Attempt();
  await start(await Bridge.load(attempt.allowsThreads), attempt);
} catch (error) {
  const tooOld = error instanceof Error && /CompileError|validat/i.test(`${error.name} ${error.message}`);
  const advice = tooOld ? "It needs a browser from 2023 or later, with WebAssembly's vectors." : "Check the connection, and reload the page.";
  showFailure("Talus could not start", advice, error);
}
