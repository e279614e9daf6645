import { choice, required } from "../../../discord/commands/options.ts";
import { subcommand } from "../../../discord/commands/subcommand.ts";
import { sayAfterwards, show } from "../../../discord/messages/show.ts";
import { isRefusal } from "../../../discord/refusal.ts";
import { type Answer, type Context, privately } from "../../../discord/reply.ts";
import { currentRound } from "../../../game/match/match.ts";
import { MOVES, type Move } from "../../../game/rules/move.ts";
import { DAY } from "../../../runtime/clock.ts";
import { enrol, type Session, saveSession } from "../../players/session.ts";
import { REPEATED_WITHIN, throwAction } from "../buttons.ts";
import { type MatchRecord, matches } from "../match.ts";
import { makeThrow } from "../save.ts";
import { boardCopy, boardOf } from "../screen.ts";
import { currentSeat, duelElsewhere, isHere, type Seat, seatIn, sideIn } from "../seat.ts";
import { refuse, texts } from "../texts/index.ts";

/** For so long after a duel, `/rps move` is taken to be meant for it. */
const MEANT_FOR_DUEL = DAY;

const alreadyThrown = ({ t }: Context, move: Move) => refuse("already-thrown", t.game.thrown[move]);

const pendingOf = ({ match, side }: Seat) =>
  match.kind !== "solo" && match.pending?.side === side ? match.pending.move : null;

export const onThrow = throwAction.handledBy(async (ctx, { match: id, round, move }) => {
  const { tx, t } = ctx;
  const seat = await seatIn(tx, ctx.interaction, id);
  if (isRefusal(seat)) return seat;

  const { match, side } = seat;
  const current = round === currentRound(match) && !match.result;
  const pending = current && pendingOf(seat);
  if (pending && pending !== move) return alreadyThrown(ctx, pending);

  const saved = current && !pending ? await makeThrow(ctx, seat, move) : match;
  // A throw that ends the match, or calls the rival, must show even if its answer is lost.
  const ordinary = !saved.result && (saved.kind === "solo" || !saved.wait.call);
  const reply = await show(ctx, boardOf(id), "update", {
    side: sideIn({ match: saved, side }),
    ordinary,
  });
  const unexplained =
    reply.showing?.revision === null ||
    (!match.result && tx.now - match.activeAt > REPEATED_WITHIN);
  if (!current && unexplained) sayAfterwards(ctx, texts(t).board.roundOver(round));
  return reply;
});

/** The whole result, with its chart and buttons: the board may be far up, or dismissed. */
async function showResult(ctx: Context, { id }: MatchRecord, content?: string): Answer {
  const reply = await show(ctx, boardOf(id), "private", { beside: true });
  if (content) sayAfterwards(ctx, content);
  return reply;
}

/** The duel that has ended here without this player seeing it, unless they have played on since. */
async function duelJustEnded({ tx, interaction }: Context, session: Session) {
  const [duel, solo] = await Promise.all([
    tx.getIfSound(matches, session.lastDuel),
    tx.getIfSound(matches, session.solo),
  ]);
  const endedAt = duel?.result?.at ?? 0;
  const recent = tx.now - endedAt < MEANT_FOR_DUEL && endedAt >= (solo?.activeAt ?? 0);
  return duel && recent && isHere(duel, interaction) ? duel : undefined;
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

    const over = !replayed && (await duelJustEnded(ctx, session));
    if (over) return showResult(ctx, over, texts(t).duel.over);
    const seat = await currentSeat(tx, interaction);
    if (isRefusal(seat)) return seat;
    const pending = pendingOf(seat);
    if (pending) return alreadyThrown(ctx, pending);

    const match = replayed ? seat.match : await makeThrow(ctx, seat, args.choice);
    if (!match.result) {
      return privately(await boardCopy(ctx, match, await duelElsewhere(ctx, session)));
    }
    saveSession(tx, { ...(await enrol(tx, interaction)), lastDuel: null });
    return showResult(ctx, match);
  },
});
