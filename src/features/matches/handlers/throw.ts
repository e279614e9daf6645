import { choice, required } from "../../../discord/commands/options.ts";
import { subcommand } from "../../../discord/commands/subcommand.ts";
import { sayAfterwards, show } from "../../../discord/messages/show.ts";
import { isRefusal } from "../../../discord/refusal.ts";
import { type Answer, type Context, privately } from "../../../discord/reply.ts";
import { paragraphs } from "../../../discord/text.ts";
import { isSlow, mustWait, sealedBy, throwsBy } from "../../../game/match/match.ts";
import { MOVES, type Move, type Pair } from "../../../game/rules/move.ts";
import { awaitsCall } from "../../../game/wait.ts";
import { DAY } from "../../../runtime/clock.ts";
import { enrol, noteLastGame, type Session, saveSession } from "../../players/session.ts";
import { REPEATED_WITHIN, slowThrowAction, throwAction } from "../buttons.ts";
import { otherGames } from "../hooks.ts";
import { type MatchRecord, matches } from "../match.ts";
import { makeThrow } from "../save.ts";
import { boardCopy, boardOf } from "../screen.ts";
import {
  currentSeat,
  duelElsewhere,
  isHere,
  lastSlowDuel,
  liveDuel,
  type Seat,
  seatIn,
  sideIn,
} from "../seat.ts";
import { refuse, texts } from "../texts/index.ts";
import { gameName, rivalName } from "./slow.ts";

/** For so long after a duel, `/rps move` is taken to be meant for it. */
const MEANT_FOR_DUEL = DAY;

/** For a side that is as far ahead as it may be. */
async function refuseAhead(ctx: Context, seat: Seat) {
  const [move = "rock", ...more] = sealedBy(seat.match, seat.side);
  return more.length === 0
    ? refuse("already-thrown", ctx.t.game.thrown[move])
    : refuse("far-ahead", more.length + 1, await rivalName(ctx, seat));
}

/** A button's throw counts if its clicker had made as many throws as it says, and so it counts once. */
export async function throwByButton(
  ctx: Context,
  id: string,
  counts: Pair<number>,
  move: Move,
): Answer {
  const { tx, t } = ctx;
  const seat = await seatIn(tx, ctx.interaction, id);
  if (isRefusal(seat)) return seat;

  const { match, side } = seat;
  const current = !match.result && counts[side] === throwsBy(match, side);
  const sealed = sealedBy(match, side)[counts[side] - match.rounds.length];
  const changedMind = !isSlow(match) && sealed && sealed !== move;
  if ((current && mustWait(match, side)) || changedMind) return refuseAhead(ctx, seat);

  const saved = current ? await makeThrow(ctx, seat, move) : match;
  // A throw that ends the match, or calls the rival, must show even if its answer is lost.
  const ordinary = !saved.result && (saved.kind === "solo" || !awaitsCall(saved.wait));
  const reply = await show(ctx, boardOf(id), "update", {
    side: sideIn({ match: saved, side }),
    ordinary,
  });
  const unexplained =
    reply.showing?.revision === null ||
    (!match.result && tx.now - match.activeAt > REPEATED_WITHIN);
  if (!current && unexplained && isSlow(match)) sayAfterwards(ctx, texts(t).slow.staleButton);
  else if (!current && unexplained && !sealed)
    sayAfterwards(ctx, texts(t).board.roundOver(counts[side] + 1));
  return reply;
}

export const onThrow = throwAction.handledBy((ctx, { match, round, move }) =>
  throwByButton(ctx, match, [round - 1, round - 1], move),
);

export const onSlowThrow = slowThrowAction.handledBy((ctx, { match, first, second, move }) =>
  throwByButton(ctx, match, [first, second], move),
);

/** The whole result, with its chart and buttons: the board may be far up, or dismissed. */
async function showResult(ctx: Context, { id }: MatchRecord, content?: string): Answer {
  const reply = await show(ctx, boardOf(id), "private", { beside: true });
  if (content) sayAfterwards(ctx, content);
  return reply;
}

/** The duel that has ended without this player seeing it, unless they have played on since. */
async function duelJustEnded({ tx, interaction }: Context, session: Session) {
  const [duel, solo, slow] = await Promise.all([
    tx.getIfSound(matches, session.lastDuel),
    tx.getIfSound(matches, session.solo),
    lastSlowDuel(tx, session),
  ]);
  const endedAt = duel?.result?.at ?? 0;
  const since = Math.max(solo?.activeAt ?? 0, slow?.activeAt ?? 0);
  if (duel && tx.now - endedAt < MEANT_FOR_DUEL && endedAt >= since && isHere(duel, interaction))
    return duel;
  return slow?.result ? slow : undefined;
}

export const moveCommand = subcommand({
  name: "move",
  options: { choice: required(choice(MOVES, (t, each) => t.game.throws[each])) },
  texts: (t) => texts(t).commands.move,
  async run(ctx, args) {
    const { tx, t, interaction } = ctx;
    const session = await enrol(tx, interaction);
    // A command names no round, so it is its id that tells a replay: Discord's ids grow with time.
    const replayed = BigInt(interaction.interactionId) <= BigInt(session.lastMove);
    if (!replayed)
      saveSession(tx, { ...session, lastMove: interaction.interactionId, lastDuel: null });

    const duel = await liveDuel(tx, session);
    if (!duel || !isHere(duel, interaction)) {
      const over = !replayed && (await duelJustEnded(ctx, session));
      if (over && isSlow(over)) await noteLastGame(ctx, null);
      if (over) return showResult(ctx, over, texts(t).duel.over);
      const { kind, id = "" } = session.lastGame ?? {};
      const game = tx.hooks(otherGames).find((each) => each.kind === kind);
      const answer = await game?.move(ctx, id, replayed ? null : args.choice);
      if (answer) return answer;
    }
    const seat = await currentSeat(tx, interaction);
    if (isRefusal(seat)) return seat;
    if (mustWait(seat.match, seat.side)) return refuseAhead(ctx, seat);

    const match = replayed ? seat.match : await makeThrow(ctx, seat, args.choice);
    if (!match.result) {
      const above = paragraphs([await duelElsewhere(ctx, session), await gameName(ctx, seat)]);
      return privately(await boardCopy(ctx, match, above));
    }
    const now = await enrol(tx, interaction);
    saveSession(tx, { ...now, lastDuel: null, lastGame: isSlow(match) ? null : now.lastGame });
    return showResult(ctx, match);
  },
});
