import { createRequire } from "node:module";
import type { Temporal } from "temporal-polyfill";

const require = createRequire(import.meta.url);

let loaded: typeof Temporal | undefined;

/** Loaded on first use, so that a bot with no calendar to keep starts without it. */
export function temporal(): typeof Temporal {
  loaded ??= require("temporal-polyfill").Temporal as typeof Temporal;
  return loaded;
}
