// The last step of `./dev web`.
import { parseArgs } from "node:util";

import { serve } from "./server.mjs";

try {
  const { values } = parseArgs({ options: { port: { type: "string", default: "8000" }, plain: { type: "boolean" } } });
  const { address } = await serve({ port: Number(values.port), isolated: !values.plain });
  console.log(`Talus is at ${address} (${values.plain ? "one thread" : "threaded"}). Ctrl+C stops it.`);
} catch (error) {
  console.error(`dev: ${error instanceof Error ? error.message : String(error)}. The options are --port N and --plain.`);
  process.exitCode = 2;
}
