import { z } from "zod";
import { ownerEntry } from "../../db/indexes.ts";
import { type Table, upgrade } from "../../db/table.ts";
import { MINUTE, SECOND } from "../../runtime/clock.ts";
import { DELETED_PLAYER } from "../players/session.ts";
import { honourId, honours } from "../seasons/honours.ts";
import { deadlineFor, lobbyStep, tournamentSchema } from "../tournaments/tournament.ts";

export const MINUTES = { min: 5, max: 120 };
export const USUAL_MINUTES = 20;
export const MOST_ENTRANTS = 500;

/** For the duels in progress at the end. */
const OVERTIME = 2 * MINUTE;

/** Longer than any commit takes, so that the last result to count is in the final table. */
const SETTLES_IN = 3 * SECOND;

const tableSchema = z.object({
  leaders: z
    .array(
      z.object({
        player: z.string(),
        points: z.int(),
        duels: z.int(),
        wins: z.int(),
        streak: z.int(),
      }),
    )
    .readonly(),
  entrants: z.int(),
  /** How many are in a duel, and the first few of them. */
  playing: z.object({ count: z.int(), players: z.array(z.string()).readonly() }),
  longest: z.object({ player: z.string(), streak: z.int() }).nullable(),
  /** Nobody more is being paired. */
  closing: z.boolean(),
});

export type ArenaTable = Readonly<z.infer<typeof tableSchema>>;

export const EMPTY_TABLE: ArenaTable = {
  leaders: [],
  entrants: 0,
  playing: { count: 0, players: [] },
  longest: null,
  closing: false,
};

/** Every click in play reads this, so it stays small: once it has begun, each entrant is a record. */
const arenaSchema = tournamentSchema.extend({
  minutes: z.int(),
  /** Zero in the lobby. */
  begunAt: z.number(),
  /** The message that pinged its entrants. */
  startPost: z.object({ channelId: z.string(), messageId: z.string().nullable() }).nullable(),
  /** As its message shows it, which may be a few seconds behind. */
  table: tableSchema,
  /** While it runs, keyed hashes of those who have played in it and then deleted their data. */
  departed: z.array(z.string()).readonly(),
  /** Nobody is playing or looking, so its matchmaker may be asleep. */
  quiet: z.boolean(),
});

export type Arena = Readonly<z.infer<typeof arenaSchema>>;

export const endsAt = ({ begunAt, minutes }: Arena) => begunAt + minutes * MINUTE;
export const countsUntil = (arena: Arena) => endsAt(arena) + OVERTIME;

export const isOpen = (arena: Arena, now: number) => !arena.ended && now < endsAt(arena);

export const namedIn = ({ leaders, playing, longest }: ArenaTable) => [
  ...leaders.map(({ player }) => player),
  ...playing.players,
  ...(longest ? [longest.player] : []),
];

export const arenas: Table<Arena> = {
  name: "arena",
  schema: arenaSchema,
  upgrades: [upgrade(z.looseObject({}), (arena) => ({ ...arena, departed: [], quiet: false }))],
  // An honour of the same age does not say its style.
  async migrate(tx, { guildId, style }, tournament) {
    const id = honourId({ guildId, title: { kind: "cup", tournament, name: null, namedBy: null } });
    const honour = await tx.get(honours, id);
    if (honour?.title.kind === "cup")
      tx.put(honours, id, { ...honour, title: { ...honour.title, style } });
  },
  servers: ({ guildId }) => [guildId],
  entries: ({ organiser, entrants, table }, id) =>
    [...new Set([organiser, ...entrants, ...namedIn(table)])]
      .filter((player) => player !== DELETED_PLAYER)
      .map((player) => ownerEntry(player, "arena", id)),
  deadline: (arena) =>
    deadlineFor(arena, arena.begun ? countsUntil(arena) + SETTLES_IN : lobbyStep(arena)),
};
