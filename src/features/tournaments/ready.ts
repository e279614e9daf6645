import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import type { Refusal } from "../../discord/refusal.ts";
import { contenders, pairingOf } from "../../game/bracket/bracket.ts";
import { withPairing } from "../../game/bracket/knockout.ts";
import type { Pair } from "../../game/rules/move.ts";
import { MINUTE } from "../../runtime/clock.ts";
import { type Meeting, newDuel, refuseInDuel, startDuel } from "../matches/duel.ts";
import { enrol, type Session, sessionOf } from "../players/session.ts";
import { advance } from "./advance.ts";
import { refuse } from "./texts/index.ts";
import type { Tournament } from "./tournament.ts";

/** A whole bracket waits for a pairing, so it is shown less patience than a duel. */
const PATIENCE = { idle: 3 * MINUTE, inFirstRound: true };

/** The second Ready starts the duel. Null means that this was the first. */
export async function declareReady(
  tx: Transaction,
  visit: Visit,
  tournament: Tournament,
): Promise<Meeting | Refusal | null> {
  const { id, bracket, entrants, format } = tournament;
  const session = await enrol(tx, visit);
  const seed = entrants.indexOf(session.player);
  const index = bracket && seed >= 0 ? pairingOf(bracket, seed) : -1;
  const pairing = bracket?.pairings[index];
  if (!bracket || !pairing) return refuse("not-entered");
  if (session.duel) return refuseInDuel();
  if (pairing.state !== "due") return refuse("not-your-turn");
  if (pairing.ready?.seed === seed) return refuse("already-ready");

  const rivalSeed = contenders(bracket, index).find((each) => each !== seed) ?? seed;
  const rival = await sessionOf(tx, entrants[rivalSeed] ?? null);
  // A rival who pressed Ready and then began another duel must press it again.
  if (!pairing.ready || !rival || rival.duel) {
    const ready = { seed, at: tx.now };
    await advance(tx, tournament, withPairing(bracket, index, { ...pairing, ready }));
    return null;
  }

  const duellists: Pair<Session> = seed < rivalSeed ? [session, rival] : [rival, session];
  const match = await newDuel(tx, visit, duellists, format);
  await startDuel(tx, duellists, {
    ...match,
    kind: "pairing",
    timing: { ...match.timing, ...PATIENCE },
    pairing: { tournament: id, index },
  });
  await advance(
    tx,
    tournament,
    withPairing(bracket, index, { state: "playing", match: match.id, replays: pairing.replays }),
  );
  return { id: match.id, waiting: rival.userId, since: pairing.ready.at };
}
