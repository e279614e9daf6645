import type { Transaction } from "../../db/transaction.ts";
import type { Refusal } from "../../discord/refusal.ts";
import { contenders, pairingOf } from "../../game/bracket/bracket.ts";
import { withPairing } from "../../game/bracket/knockout.ts";
import { type Meeting, startDuel } from "../matches/duel.ts";
import { enrol, sessionOf, type Visit } from "../players/people.ts";
import { advance } from "./advance.ts";
import type { Tournament } from "./tournament.ts";

/** The second Ready starts the duel. Null means that this was the first. */
export async function declareReady(
  tx: Transaction,
  visit: Visit,
  tournament: Tournament,
): Promise<Meeting | Refusal | null> {
  const { id, bracket, entrants, format } = tournament;
  const session = await enrol(tx, visit.person, visit.guildId);
  const seed = entrants.indexOf(session.player);
  const index = bracket && seed >= 0 ? pairingOf(bracket, seed) : -1;
  const pairing = bracket?.pairings[index];
  if (!bracket || !pairing) return { refused: "not-in-draw" };
  if (session.duel) return { refused: "in-duel" };
  if (pairing.state !== "due") return { refused: "not-your-turn" };
  if (pairing.ready?.seed === seed) return { refused: "already-ready" };

  const rivalSeed = contenders(bracket, index).find((each) => each !== seed) ?? seed;
  const rival = await sessionOf(tx, entrants[rivalSeed] ?? null);
  // A rival who pressed Ready and then began another duel must press it again.
  if (!pairing.ready || !rival || rival.duel) {
    await advance(
      tx,
      tournament,
      withPairing(bracket, index, { ...pairing, ready: { seed, at: tx.now } }),
    );
    return null;
  }

  const match = await startDuel(tx, visit, seed < rivalSeed ? [session, rival] : [rival, session], {
    format,
    stakes: null,
    unrated: null,
    pairing: { tournament: id, index },
  });
  await advance(
    tx,
    tournament,
    withPairing(bracket, index, { state: "playing", match: match.id, replays: pairing.replays }),
  );
  return { match, waiting: rival.userId, waited: tx.now - pairing.ready.at };
}
