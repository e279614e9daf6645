import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { type Rounds, writeRound } from "../../src/game/match/rounds.ts";
import { moveAt } from "../../src/game/opponents/dice.ts";
import type { Throw } from "../../src/game/opponents/hard/wheel.ts";

/** One person's game. Nobody has two, so a fold of games is a fold of people. */
export interface Game {
  readonly id: string;
  readonly rounds: readonly { readonly person: Throw; readonly bot: Throw }[];
}

/** As the bot stores them, with the person's throw first. */
export const written = (rounds: Game["rounds"]): Rounds =>
  rounds.map(({ person, bot }) => writeRound([moveAt(person), moveAt(bot)])).join("");

export const NO_HUMANS = "humans.jsonl is absent: set ROCHAMBEAU_DATA to the folder that holds it.";

const throws = z.string().regex(/^[RPS]+$/);
const line = z
  .object({ id: z.string(), source: z.string(), a: throws, b: throws })
  .refine(({ a, b }) => a.length === b.length, "Both sides must have as many throws");

/** The games against adaptive bots. In the others people exploit a pattern, which flatters any predictor. */
export function humanGames(): Game[] | null {
  const folder = process.env.ROCHAMBEAU_DATA;
  const path = folder && join(folder, "humans.jsonl");
  if (!path || !existsSync(path)) return null;
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((text) => line.parse(JSON.parse(text)))
    .filter(({ source }) => source.includes("adaptive-bot"))
    .map(({ id, a, b }) => ({
      id,
      rounds: [...a].map((letter, round) => ({
        person: "RPS".indexOf(letter),
        bot: "RPS".indexOf(b.charAt(round)),
      })),
    }));
}
