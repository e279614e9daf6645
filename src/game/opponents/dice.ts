import { hash } from "node:crypto";
import { MOVES, type Move } from "../rules/move.ts";

/** The first 48 bits of SHA-256 over `seed:label`: easy to repeat in any language. */
export function roll(seed: string, label: string | number): number {
  return Number.parseInt(hash("sha256", `${seed}:${label}`).slice(0, 12), 16);
}

/** Rock, paper or scissors, for a whole number that leaves 0, 1 or 2 over three. */
export function moveAt(index: number): Move {
  return MOVES[index % 3] ?? "rock";
}
