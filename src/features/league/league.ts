import { z } from "zod";
import { pairOf, sideSchema, textOrNull } from "../../db/fields.ts";
import { ownerEntry } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import { ENDINGS } from "../../game/match/match.ts";
import { rivalOf, SIDES } from "../../game/rules/move.ts";
import { DAY } from "../../runtime/clock.ts";
import { DELETED_PLAYER } from "../players/session.ts";
import { awaitsThread, threadFields } from "../tournaments/thread.ts";
import { deadlineFor, lobbyStep, tournamentSchema } from "../tournaments/tournament.ts";

const fixtureSchema = z.object({
  /** From 0. */
  round: z.int(),
  seats: pairOf(z.int()),
  /** Its duel, once its round has opened. */
  match: textOrNull,
  verdict: z
    .object({
      /** Its duel's, or a walkover against someone who has left. */
      ending: z.enum([...ENDINGS, "walkover"]),
      winner: sideSchema.nullable(),
      points: pairOf(z.int()),
      threw: pairOf(z.boolean()),
      missed: pairOf(z.boolean()),
    })
    .nullable(),
});

const playerKeys = z.array(z.string()).readonly();

const boxSchema = z.object({
  players: playerKeys,
  fixtures: z.array(fixtureSchema).readonly(),
  left: z.array(z.int()).readonly(),
});

/** One week. It holds no score, so only a fixture's beginning and end change it. */
const leagueSchema = tournamentSchema.extend({
  ...threadFields,
  /** Empty in the lobby. */
  boxes: z.array(boxSchema).readonly(),
  /** When the first round is due, and when the week closes at the latest. Both are 0 in the lobby. */
  begunAt: z.number(),
  closesAt: z.number(),
  /** Those who stayed in from the last week that was played, in the order in which they finished it. */
  last: z.array(z.object({ player: z.string(), box: z.int(), won: z.boolean() })).readonly(),
  /** Those who have joined since it began, for next week. */
  newcomers: playerKeys,
});

export type League = Readonly<z.infer<typeof leagueSchema>>;
export type LeagueBox = Readonly<z.infer<typeof boxSchema>>;
export type LeagueFixture = Readonly<z.infer<typeof fixtureSchema>>;

/** Where a fixture is in a league's boxes. */
export interface Slot {
  readonly box: number;
  readonly index: number;
}

export const fixturesIn = ({ boxes }: League) =>
  boxes.flatMap(({ players, fixtures }, box) =>
    fixtures.map((fixture, index) => ({
      ...fixture,
      slot: { box, index },
      players: fixture.seats.map((seat) => players[seat] ?? DELETED_PLAYER),
    })),
  );

/** One player's, by round. */
export const fixturesOf = (league: League, player: string) =>
  fixturesIn(league).flatMap((fixture) => {
    const side = SIDES.find((each) => fixture.players[each] === player);
    if (side === undefined) return [];
    return { ...fixture, side, rival: fixture.players[rivalOf(side)] ?? DELETED_PLAYER };
  });

export function withFixture(league: League, slot: Slot, changes: Partial<LeagueFixture>): League {
  const changed = (box: LeagueBox) => ({
    ...box,
    fixtures: box.fixtures.map((each, at) => (at === slot.index ? { ...each, ...changes } : each)),
  });
  return {
    ...league,
    boxes: league.boxes.map((box, at) => (at === slot.box ? changed(box) : box)),
  };
}

/** Those in its boxes who have not left. */
export const stillIn = ({ boxes }: League) =>
  boxes.flatMap(({ players, left }) => players.filter((_, seat) => !left.includes(seat)));

export const unopened = (league: League) =>
  fixturesIn(league).filter(({ match, verdict }) => !match && !verdict);

export const roundOpensAt = ({ begunAt }: League, round: number) => begunAt + round * DAY;

/** Infinity once all have opened. */
export const nextRoundAt = (league: League) =>
  roundOpensAt(league, Math.min(...unopened(league).map(({ round }) => round)));

export const isPlayedOut = (league: League) => fixturesIn(league).every(({ verdict }) => verdict);

function nextStep(league: League): number {
  const { begun, begunAt, closesAt, lookAt, mayThread } = league;
  if (!begun) return lobbyStep(league);
  if (isPlayedOut(league)) return begunAt;
  const round = awaitsThread(league) ? Infinity : nextRoundAt(league);
  return Math.min(closesAt, round, mayThread ? lookAt : Infinity);
}

export const leagues: Table<League> = {
  name: "league",
  schema: leagueSchema,
  servers: ({ guildId }) => [guildId],
  entries: ({ organiser, entrants, newcomers, last }, id) =>
    [...new Set([organiser, ...entrants, ...newcomers, ...last.map(({ player }) => player)])]
      .filter((player) => player !== DELETED_PLAYER)
      .map((player) => ownerEntry(player, "league", id)),
  deadline: (league) => deadlineFor(league, nextStep(league)),
};
