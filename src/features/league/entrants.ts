import type { Transaction } from "../../db/transaction.ts";
import { action } from "../../discord/button-id.ts";
import { isLeftOut } from "../../discord/commands/offer.ts";
import { askToConfirm } from "../../discord/controls.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { isRefusal, refuse } from "../../discord/refusal.ts";
import { type Answer, type Context, inPlace, privately } from "../../discord/reply.ts";
import { LEAGUE_SIZE } from "../../game/league/boxes.ts";
import { walkover } from "../../game/league/verdict.ts";
import { resign } from "../matches/actions.ts";
import { seatOf } from "../matches/seat.ts";
import { sessions } from "../players/session.ts";
import { naming } from "../tournaments/buttons.ts";
import { inTournamentOf } from "../tournaments/handlers.ts";
import { join, leave, withEntrant } from "../tournaments/lobby.ts";
import { inPlay } from "./duel.ts";
import { fixturesIn, type League, leagues, stillIn, withFixture } from "./league.ts";

const confirmLeaveAction = action("leave-league", naming);

/** Once it has begun, for next week. */
export function admit(league: League, player: string) {
  if (!league.begun) return withEntrant(league, player, LEAGUE_SIZE.max);
  const entrants = [...stillIn(league), ...league.newcomers];
  const room = withEntrant({ ...league, entrants }, player, LEAGUE_SIZE.max);
  return isRefusal(room) ? room : { ...league, newcomers: [...league.newcomers, player] };
}

export async function onLateJoin(ctx: Context, league: League): Answer {
  if (!league.series || isLeftOut(ctx.tx, "tournament")) return refuse("league", "already-started");
  const joined = await join(ctx, league);
  return isRefusal(joined) ? joined : privately({ content: ctx.t.league.joinedNextWeek });
}

/** Their remaining rivals get their wins. So does one whose duel was voided, as a bar does first. */
export async function withdraw(tx: Transaction, before: League, player: string): Promise<void> {
  if (before.newcomers.includes(player))
    revise(tx, leagues, {
      ...before,
      newcomers: before.newcomers.filter((each) => each !== player),
    });
  if (!stillIn(before).includes(player)) return;

  const boxes = before.boxes.map((box) => {
    const seat = box.players.indexOf(player);
    return seat < 0 ? box : { ...box, left: [...box.left, seat] };
  });
  const league = fixturesIn(before)
    .filter(({ players }) => players.includes(player))
    .filter(({ verdict }) => !verdict || verdict.ending === "voided")
    .reduce<League>(
      (next, { slot, players }) =>
        withFixture(next, slot, {
          verdict: { ...walkover(players[0] === player ? 1 : 0), ending: "walkover" },
        }),
      { ...before, boxes },
    );
  revise(tx, leagues, league);
  // Those in play are resigned, and their own results take the walkover's place.
  for (const duel of await inPlay(tx, before))
    if (duel.players.includes(player)) await resign(tx, seatOf(duel, player));
}

async function leaving(ctx: Context, league: League, confirmed: boolean): Answer {
  const { tx, t, interaction } = ctx;
  const player = (await tx.get(sessions, interaction.person.id))?.player ?? "";
  const playing = stillIn(league).includes(player);
  if (!playing && !league.newcomers.includes(player)) return refuse("tournaments", "not-entered");
  if (playing && !confirmed)
    return askToConfirm(t, t.league.askLeave, confirmLeaveAction, { tournament: league.id });
  await leave(tx, league, player);
  return (confirmed ? inPlace : privately)({ content: t.league.left });
}

export const onLateLeave = (ctx: Context, league: League) => leaving(ctx, league, false);

export const onConfirmLeave = confirmLeaveAction.handledBy(
  inTournamentOf(leagues, (ctx, league) => leaving(ctx, league, true)),
);
