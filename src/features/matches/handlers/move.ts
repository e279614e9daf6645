import { choice, required } from "../../../discord/commands/options.ts";
import { subcommand } from "../../../discord/commands/subcommand.ts";
import { sayAfterwards, show } from "../../../discord/messages/show.ts";
import { isRefusal, refuse } from "../../../discord/refusal.ts";
import { type Answer, type Context, inPlace, privately } from "../../../discord/reply.ts";
import { paragraphs } from "../../../discord/text.ts";
import { isSlow, mustWait, throwsBy } from "../../../game/match/match.ts";
import { MOVES, type Move } from "../../../game/rules/move.ts";
import { enrol, MATCH, type Session, saveSession } from "../../players/session.ts";
import { cueOf, makeThrow } from "../actions.ts";
import { moveInAction } from "../buttons.ts";
import { askWhich, gameInHand, refuseNoGame, rivalLabels, seatsAnywhere } from "../choose.ts";
import { type GameKind, otherGames } from "../games.ts";
import { boardCopy, boardOf } from "../screen.ts";
import { duelElsewhere, seatHere, seatIn } from "../seat.ts";
import { gameName } from "./slow.ts";
import { refuseAhead } from "./throw.ts";

/** The whole result, with its chart and buttons: the board may be far up, or dismissed. */
const showResult = (ctx: Context, id: string) =>
  show(ctx, boardOf(id), "private", { beside: true });

/** A throw that is made away from the board. */
export async function moveInMatch(ctx: Context, id: string, move: Move | null): Answer {
  const { tx, t, interaction } = ctx;
  const seat = await seatIn(tx, interaction, id);
  if (isRefusal(seat)) return seat;
  const { match, side } = seat;
  if (match.result) {
    if (move) sayAfterwards(ctx, t.matches.move.over);
    return showResult(ctx, id);
  }
  if (mustWait(match, side)) return refuseAhead(ctx, seat);

  // A click on a board leaves its token there for the next call, and this must leave its own.
  const cued = isSlow(match) ? { ...match, cue: cueOf(ctx) } : match;
  const thrown = move ? await makeThrow(ctx, { match: cued, side }, move) : match;
  if (thrown.result) return showResult(ctx, id);
  const elsewhere = await duelElsewhere(ctx, await enrol(tx, interaction));
  const above = paragraphs([elsewhere, `-# ${await gameName(ctx, seat)}`]);
  return privately(await boardCopy(ctx, thrown, above));
}

const matchGames: GameKind = {
  kind: MATCH,
  async open(ctx, session) {
    const all = await seatsAnywhere(ctx.tx, session);
    const seats = all.filter(({ match, side }) => !mustWait(match, side));
    const labels = await rivalLabels(ctx, seats);
    return seats.map(({ match, side }, at) => ({
      id: match.id,
      label: labels[at] ?? "",
      throws: throwsBy(match, side),
    }));
  },
  move: moveInMatch,
};

const gameKinds = ({ tx }: Context) => [matchGames, ...tx.hooks(otherGames)];

async function openGames(ctx: Context, session: Session) {
  const lists = gameKinds(ctx).map(async ({ open, move }) =>
    (await open(ctx, session)).map((game) => ({ ...game, move })),
  );
  return (await Promise.all(lists)).flat();
}

export const moveCommand = subcommand({
  name: "move",
  options: { choice: required(choice(MOVES, (t, each) => t.game.throws[each])) },
  texts: (t) => t.matches.commands.move,
  async run(ctx, args) {
    const { tx, t, interaction } = ctx;
    const [session, asked] = [await enrol(tx, interaction), interaction.interactionId];
    // A command names no round, so it is its id that tells a replay: Discord's ids grow with time.
    const move = BigInt(asked) > BigInt(session.lastMove) ? args.choice : null;
    if (move) saveSession(tx, { ...session, lastMove: asked });

    const here = await seatHere(tx, interaction);
    if (here) return moveInMatch(ctx, here.match.id, move);

    const inHand = await gameInHand(tx, session);
    const kind = gameKinds(ctx).find((each) => each.kind === inHand?.kind);
    if (inHand && kind) return kind.move(ctx, inHand.id, move);

    const games = await openGames(ctx, session);
    if (games.length > 1) {
      const buttons = games.map(({ id, label, throws }) =>
        moveInAction.button(label, { asked, game: id, throws, move: args.choice }),
      );
      return askWhich(t, t.matches.move.which({ move: t.game.throws[args.choice] }), buttons);
    }
    if (games[0]) return games[0].move(ctx, games[0].id, move);
    const [ahead] = await seatsAnywhere(tx, session);
    return ahead ? refuseAhead(ctx, ahead) : refuseNoGame(ctx, session);
  },
});

/** Only the newest question counts, once, and for the throw that it was asked about. */
export const onMoveIn = moveInAction.handledBy(async (ctx, { asked, game: id, throws, move }) => {
  const { tx, interaction } = ctx;
  const session = await enrol(tx, interaction);
  const games = session.lastMove === asked ? await openGames(ctx, session) : [];
  const game = games.find((each) => each.id === id && each.throws === throws);
  if (!game) return refuse("matches", "old-question");
  saveSession(tx, { ...session, lastMove: interaction.interactionId });
  const reply = await game.move(ctx, id, move);
  // New buttons in the question's place would take the second half of a double click.
  return isRefusal(reply) || reply.showing || reply.message.components
    ? reply
    : inPlace(reply.message);
});
