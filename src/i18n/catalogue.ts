import type { en } from "./en/index.ts";

/** Every text that a player reads. English defines the keys, so a missing one is a type error. */
export type Catalogue = typeof en;
