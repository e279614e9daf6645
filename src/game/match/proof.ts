import { hash } from "node:crypto";
import { z } from "zod";
import {
  type Computer,
  isKnown,
  isLevel,
  opponentFor,
  REMEMBERED_ROUNDS,
  remembers,
} from "../opponents/levels.ts";
import { FORMAT_NAMES, FORMATS } from "../rules/format.ts";
import { MOVES, type Move, roundWinner } from "../rules/move.ts";
import { afterRound, MAX_ROUNDS, NOT_STARTED, type Progress } from "../rules/progress.ts";
import { scoreText } from "../rules/score.ts";
import { ENDINGS, type Match, type Result } from "./match.ts";
import { progressOf } from "./replay.ts";
import { ROUNDS_PATTERN, readRounds } from "./rounds.ts";

export const PROOF_KIND = "rochambeau-match";
export const PROOF_VERSION = 2;

const CONTESTANTS = ["player", "computer"] as const;

const currentProof = z.object({
  kind: z.literal(PROOF_KIND),
  version: z.literal(PROOF_VERSION),
  format: z.enum(FORMAT_NAMES),
  opponent: z.object({ level: z.string().regex(/^[a-z]{1,20}$/), version: z.int() }),
  commitment: z.string(),
  /** With a colon, one commitment could stand for two seeds and memories. */
  seed: z.string().regex(/^[^:]*$/),
  memory: z.string().max(REMEMBERED_ROUNDS).regex(ROUNDS_PATTERN),
  ending: z.enum(ENDINGS),
  winner: z.enum(CONTESTANTS).nullable(),
  score: z.string(),
  rounds: z
    .array(
      z.object({
        player: z.enum(MOVES),
        computer: z.enum(MOVES),
        winner: z.enum(CONTESTANTS).nullable(),
      }),
    )
    .max(MAX_ROUNDS),
});

/** The match record that a player downloads. Released versions must keep verifying. */
export const proofSchema = z.discriminatedUnion("version", [
  currentProof,
  currentProof.extend({ version: z.literal(1), memory: z.literal("").default("") }),
]);

export type Proof = z.infer<typeof proofSchema>;

/** Published before the first throw, so that neither can be changed afterwards. */
export function commitmentTo({ seed, memory }: Pick<Computer, "seed" | "memory">): string {
  return hash("sha256", memory ? `${seed}:${memory}` : seed);
}

const named = (side: 0 | 1 | null) => (side === null ? null : CONTESTANTS[side]);

/** Asking for the result makes it hard to reveal the seed of a live match by mistake. */
export function proofOf(match: Match, computer: Computer, result: Result): Proof {
  const { level, version, seed, memory } = computer;
  return {
    kind: PROOF_KIND,
    version: PROOF_VERSION,
    format: match.format,
    opponent: { level, version },
    commitment: commitmentTo(computer),
    seed,
    memory,
    ending: result.ending,
    winner: named(result.winner),
    score: scoreText(FORMATS[match.format], progressOf(match).score),
    rounds: readRounds(match.rounds).map((throws) => ({
      player: throws[0],
      computer: throws[1],
      winner: named(roundWinner(throws)),
    })),
  };
}

export type Flaw =
  | { readonly flaw: "opponent" | "memory" | "commitment" | "ending" }
  | { readonly flaw: "throw"; readonly round: number; readonly expected: Move }
  | { readonly flaw: "round-winner" | "after-the-end"; readonly round: number }
  | { readonly flaw: "score"; readonly expected: string };

/** Replays a record. Returns the first thing in it that is not as the seed and the rules make it. */
export function firstFlaw(proof: Proof): Flaw | null {
  const { level, version } = proof.opponent;
  if (!isLevel(level) || !isKnown(level, version)) return { flaw: "opponent" };
  if (proof.memory && !remembers(level, version)) return { flaw: "memory" };
  if (commitmentTo(proof) !== proof.commitment) return { flaw: "commitment" };

  const format = FORMATS[proof.format];
  const opponent = opponentFor({ level, version, seed: proof.seed, memory: proof.memory });
  let progress = NOT_STARTED;
  for (const { player, computer, winner } of proof.rounds) {
    const round = progress.rounds + 1;
    if (progress.over) return { flaw: "after-the-end", round };
    if (opponent.next() !== computer) return { flaw: "throw", round, expected: opponent.next() };
    if (named(roundWinner([player, computer])) !== winner) return { flaw: "round-winner", round };
    opponent.observe(computer, player);
    progress = afterRound(format, progress, [player, computer]);
  }

  const expected = scoreText(format, progress.score);
  if (expected !== proof.score) return { flaw: "score", expected };
  return endingFits(proof, progress) ? null : { flaw: "ending" };
}

function endingFits({ ending, winner }: Proof, { over, rounds, score }: Progress): boolean {
  if (over) return ending === "played" && winner === named(score.winner);
  if (ending === "resigned") return rounds > 0 && winner === "computer";
  return winner === null && (ending === "lapsed" || (ending === "abandoned" && rounds === 0));
}
