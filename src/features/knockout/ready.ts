import type { Transaction } from "../../db/transaction.ts";
import { type Visit, venueOf } from "../../discord/interaction.ts";
import { type Refusal, refuse } from "../../discord/refusal.ts";
import { contenders, pairingOf } from "../../game/bracket/bracket.ts";
import { callAgain, withPairing } from "../../game/bracket/knockout.ts";
import { eachSide, type Pair } from "../../game/rules/move.ts";
import { newId } from "../../runtime/ids.ts";
import { refuseInDuel } from "../matches/duel.ts";
import { liveDuel } from "../matches/seat.ts";
import { enrol, type Session, sessionOf } from "../players/session.ts";
import { courtOf } from "../tournaments/thread.ts";
import { advance, checked } from "./advance.ts";
import type { Cup } from "./cup.ts";
import { pairingDuels } from "./pairing.ts";

/** The second Ready starts the duel. Otherwise this says what the player is waiting for. */
export async function declareReady(
  tx: Transaction,
  visit: Visit,
  tournament: Cup,
): Promise<{ readonly id: string } | Refusal | "waitingForRival" | "rivalBusy"> {
  const { entrants } = tournament;
  const session = await enrol(tx, visit);
  const seed = entrants.indexOf(session.player);
  const inPlay =
    tournament.bracket?.pairings[pairingOf(tournament.bracket, seed)]?.state === "playing";
  const bracket =
    tournament.bracket && inPlay ? await checked(tx, tournament.bracket) : tournament.bracket;
  const index = bracket && seed >= 0 ? pairingOf(bracket, seed) : -1;
  const pairing = bracket?.pairings[index];
  if (!bracket || !pairing) return refuse("knockout", "not-in-draw");
  if (await liveDuel(tx, session)) return refuseInDuel();
  if (pairing.state === "held") return refuse("knockout", "pairing-held");
  if (pairing.state !== "due") return refuse("knockout", "not-your-turn");
  if (pairing.ready?.seed === seed) return refuse("knockout", "already-ready");

  const rivalSeed = contenders(bracket, index).find((each) => each !== seed) ?? seed;
  const rival = await sessionOf(tx, entrants[rivalSeed] ?? null);
  if (!pairing.ready || !rival || (await liveDuel(tx, rival))) {
    const waiting = { ...pairing, ready: { seed, at: tx.now } };
    // A rival who pressed Ready and then began another duel is called again, with all their time.
    await advance(
      tx,
      tournament,
      withPairing(bracket, index, pairing.ready ? callAgain(waiting, tx.now) : waiting),
    );
    return pairing.ready ? "rivalBusy" : "waitingForRival";
  }

  const duellists: Pair<Session> = seed < rivalSeed ? [session, rival] : [rival, session];
  const channelId = courtOf(tournament);
  const thread = tournament.threadId ? { refuge: tournament.channelId } : visit.thread;
  const id = newId();
  const playing = {
    state: "playing",
    match: id,
    replays: pairing.replays,
    checkedAt: tx.now,
  } as const;
  await advance(tx, tournament, withPairing(bracket, index, playing));
  const { at } = pairing.ready;
  const readyAt = eachSide((side) => (duellists[side] === rival ? at : tx.now));
  return pairingDuels.start(
    tx,
    tournament,
    { index },
    {
      venue: { ...venueOf(visit), channelId, thread },
      players: duellists,
      // Nobody is looking at a board that the bot posts elsewhere, so both are called to it.
      agreedAt: channelId === visit.channelId ? readyAt : [0, 0],
      inherits: { id },
    },
  );
}
