// Goes through all that Talus ships, in any browser.
import { readdirSync, readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { nativeRun } from "./player";

const DATA = new URL("../../data/", import.meta.url);
const OPTIONS = ["--seed", "3", "--width", "320", "--height", "240", "--ticks", "150"];
/** The same, for the link that the page is opened with. */
export const SETUP = "seed=3&width=320&height=240";

interface Wish {
  key: string;
  control: boolean;
  card: string;
}

function textsIn(folder: string): [string, string][] {
  return readdirSync(new URL(folder, DATA)).map((name) => [name, readFileSync(new URL(folder + name, DATA), "utf8")]);
}

/** Runs in the page, and gives the hash. With no frame between, the gallery makes no pictures. */
export function pickCard({ key, control, card }: Wish): string | undefined {
  window.talus?.call("key", { key, code: "", control, down: true });
  window.talus?.call("edit", { form: "dialog", id: `card:${card}`, begins: true, ends: true });
  return window.talus?.call("run", { ticks: 150 }).hash;
}

export async function expectNativeHashes(pick: (wish: Wish) => Promise<string | undefined>, goToParticles: () => Promise<void>): Promise<void> {
  const scenarios = textsIn("scenarios/").map(([file]) => file.replace(".json", ""));
  expect(scenarios.length).toBeGreaterThan(30);
  for (const name of scenarios) {
    expect.soft(await pick({ key: "o", control: false, card: name }), name).toBe(nativeRun("--scenario", name, ...OPTIONS).hash);
  }

  await goToParticles();
  const presets = textsIn("presets/").flatMap(([, text]) => [...text.matchAll(/^\[([\w-]+)\]/gm)].map(([, name = ""]) => name));
  expect(presets.length).toBeGreaterThan(10);
  for (const name of presets) {
    expect.soft(await pick({ key: "p", control: true, card: `shipped preset ${name}` }), name).toBe(nativeRun("--preset", name, ...OPTIONS).hash);
  }
}
