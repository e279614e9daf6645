import { sayAfterwards, show } from "../../../discord/messages/show.ts";
import { isRefusal, refuse } from "../../../discord/refusal.ts";
import type { Answer, Context } from "../../../discord/reply.ts";
import { isSlow, mustWait, sealedBy, throwsBy } from "../../../game/match/match.ts";
import type { Move, Pair } from "../../../game/rules/move.ts";
import { awaitsCall } from "../../../game/wait.ts";
import { makeThrow } from "../actions.ts";
import { REPEATED_WITHIN, slowThrowAction, throwAction } from "../buttons.ts";
import { boardOf } from "../screen.ts";
import { type Seat, seatIn, sideIn } from "../seat.ts";
import { rivalName } from "./slow.ts";

/** For a side that is as far ahead as it may be. */
export async function refuseAhead(ctx: Context, seat: Seat) {
  const [move = "rock", ...more] = sealedBy(seat.match, seat.side);
  return more.length === 0
    ? refuse("matches", "already-thrown", { move: ctx.t.game.thrown[move] })
    : refuse("matches", "far-ahead", { ahead: more.length + 1, rival: await rivalName(ctx, seat) });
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
  if (!current && unexplained && isSlow(match)) sayAfterwards(ctx, t.matches.slow.staleButton);
  else if (!current && unexplained && !sealed)
    sayAfterwards(ctx, t.matches.board.roundOver({ round: counts[side] + 1 }));
  return reply;
}

export const onThrow = throwAction.handledBy((ctx, { match, round, move }) =>
  throwByButton(ctx, match, [round - 1, round - 1], move),
);

export const onSlowThrow = slowThrowAction.handledBy((ctx, { match, first, second, move }) =>
  throwByButton(ctx, match, [first, second], move),
);
