import type { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { withoutCopies } from "../../discord/messages/copies.ts";
import type { Place } from "../../discord/messages/message-ref.ts";
import { isSlow, type Result } from "../../game/match/match.ts";
import { startClock } from "../../game/match/timing.ts";
import { callTurn } from "../../game/match/turns.ts";
import { waitUntil } from "../../game/wait.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { type DuelStart, startDuel } from "../matches/duel.ts";
import { matchEnded, resignWarnings } from "../matches/hooks.ts";
import type { DuelRecord, MatchRecord } from "../matches/match.ts";
import { saveMatch } from "../matches/save.ts";
import type { Tournament } from "./tournament.ts";

type Event = NonNullable<DuelRecord["event"]>;

/** A duel's place in a tournament. */
export type Fixture<Data> = Data & { readonly tournament: string };

/** How a style's fixtures are played. All are compulsory. */
interface Rules<Data> extends Pick<DuelStart, "pace" | "private" | "longestClock"> {
  /** What their results are reported as. */
  readonly kind: Event["kind"];
  /** What the style keeps on each duel. It is stored, in a match's format. */
  readonly schema: z.ZodType<Data>;
  /** What resigning one costs. */
  askResign(t: Catalogue): string;
}

/** A style's fixtures: how one becomes a duel, and how the duel's result comes back. */
export function fixtures<Data extends object>({ kind, schema, askResign, ...terms }: Rules<Data>) {
  const read = (event: Event | null): Fixture<Data> | null =>
    event?.kind === kind ? { ...schema.parse(event.data), tournament: event.id } : null;
  const of = (match: MatchRecord | undefined) =>
    match?.kind === "duel" ? read(match.event) : null;
  const event = (id: string, data: Data): Event => ({ kind, id, data });

  return {
    /** Both are null for any other match. */
    read,
    of,
    event,
    start: (
      tx: Transaction,
      { id, format }: Tournament,
      data: Data,
      start: Pick<DuelStart, "venue" | "players" | "agreedAt" | "inherits">,
    ) => startDuel(tx, { ...start, ...terms, format, compulsory: true, event: event(id, data) }),
    /** For the feature's `adds`. `decide` is called in the transaction that ends the duel, so that no result is lost or counted twice. */
    decidedBy: (
      decide: (
        tx: Transaction,
        fixture: Fixture<Data>,
        duel: DuelRecord,
        result: Result,
      ) => Promise<unknown>,
    ) => [
      matchEnded.add(async (tx, match, result) => {
        const fixture = of(match);
        if (fixture && match.kind === "duel") await decide(tx, fixture, match, result);
      }),
      resignWarnings.add((t, match) => (of(match) ? askResign(t) : null)),
    ],
  };
}

/** Their boards are posted in another place, and their players are called there. */
export async function moveBoards(
  tx: Transaction,
  duels: readonly DuelRecord[],
  to: Pick<Place, "channelId" | "thread">,
): Promise<void> {
  for (const duel of duels) {
    // It may have found its own way there.
    if (duel.copies.some(({ channelId }) => channelId === to.channelId)) continue;
    const unseen = { ...withoutCopies(duel), venue: { ...duel.venue, ...to } };
    await saveMatch(
      tx,
      isSlow(duel)
        ? callTurn(unseen, tx.now)
        : startClock({ ...unseen, wait: waitUntil(tx.now), seenAt: [0, 0] }, tx.now),
    );
  }
}

/** A fixture that carries on as an ordinary duel. */
export const released = (duel: DuelRecord): DuelRecord => ({
  ...duel,
  compulsory: false,
  event: null,
});
