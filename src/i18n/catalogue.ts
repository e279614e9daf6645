import { en } from "./en/index.ts";

/** Every text that a player reads. English defines the keys. */
export type Catalogue = typeof en;

export const english: Catalogue = en;
