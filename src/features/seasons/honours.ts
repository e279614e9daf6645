import { z } from "zod";
import { textOrNull } from "../../db/fields.ts";
import { ownerEntry } from "../../db/indexes.ts";
import { recordsOf } from "../../db/owned.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { isUnlisted } from "../players/listing.ts";
import { type Session, sessionOf } from "../players/session.ts";
import { reportTitle } from "../results/titles.ts";
import { type Ladder, rankingIndex } from "../standings/standing.ts";
import { scheduleOf } from "./schedule.ts";

const titleSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("season"), season: z.int() }),
  z.object({
    kind: z.literal("cup"),
    tournament: z.string(),
    /** A knockout, if absent. */
    style: z.string().optional(),
    name: textOrNull,
    /** The player whose words the name is. Null with it. */
    namedBy: textOrNull,
  }),
]);

const honourSchema = z.object({
  guildId: z.string(),
  title: titleSchema,
  player: z.string(),
  at: z.int(),
  /** Hidden by choice, or barred. */
  hidden: z.boolean(),
});

export type Honour = Readonly<z.infer<typeof honourSchema>>;
export type Title = Honour["title"];

export const honourId = ({ guildId, title }: Pick<Honour, "guildId" | "title">) =>
  title.kind === "season"
    ? `${guildId}:season:${title.season}`
    : `${guildId}:cup:${title.tournament}`;

export const honoursIndex = (guildId: string) => `honours:${guildId}`;

const namerOf = (title: Title) => (title.kind === "cup" ? title.namedBy : null);

/** A title that was won. It outlasts its tournament's record. */
export const honours: Table<Honour> = {
  name: "honour",
  schema: honourSchema,
  indexVersion: 2,
  servers: ({ guildId }) => [guildId],
  entries: ({ guildId, title, player, at, hidden }, id) => [
    ...[...new Set([player, namerOf(title) ?? player])].map((each) =>
      ownerEntry(each, "honour", id),
    ),
    ...(hidden ? [] : [{ index: honoursIndex(guildId), member: id, score: at }]),
  ],
};

const save = (tx: Transaction, honour: Honour) => tx.put(honours, honourId(honour), honour);

/** A season that ends by itself is dated by its last moment, however late the bot came to it. */
export async function honourSeason(
  tx: Transaction,
  { guildId, season }: Ladder,
  champion: Session,
) {
  const { endsAt } = await scheduleOf(tx, guildId);
  const at = Math.min(tx.now, (endsAt ?? Infinity) - 1);
  const title = { kind: "season", season } as const;
  save(tx, { guildId, title, player: champion.player, at, hidden: false });
  const entrants = await tx.countAbove(rankingIndex({ guildId, season }, "duels"), -1);
  const id = honourId({ guildId, title });
  reportTitle(tx, { id, guildId, kind: "season", winner: champion.userId, entrants });
}

interface Cup {
  readonly id: string;
  readonly style: string;
  readonly guildId: string;
  readonly name: string | null;
  /** A player key. */
  readonly organiser: string;
}

export async function honourCup(tx: Transaction, cup: Cup, player: string, entrants: number) {
  const { id, style, guildId, name, organiser } = cup;
  const champion = await sessionOf(tx, player);
  if (!champion) return;
  // It may be the organiser's own deletion that has decided the cup.
  const named = name !== null && (await sessionOf(tx, organiser)) !== undefined;
  const words = named ? { name, namedBy: organiser } : { name: null, namedBy: null };
  const hidden = await isUnlisted(tx, guildId, champion.userId);
  const title = { kind: "cup", tournament: id, style, ...words } as const;
  save(tx, { guildId, title, player, at: tx.now, hidden });
  reportTitle(tx, { id, guildId, kind: style, winner: champion.userId, entrants });
}

export async function relistHonours(tx: Transaction, session: Session): Promise<void> {
  for (const honour of await recordsOf(tx, honours, session.player)) {
    if (honour.player !== session.player) continue;
    const hidden = await isUnlisted(tx, honour.guildId, session.userId);
    if (hidden !== honour.hidden) save(tx, { ...honour, hidden });
  }
}

export async function exportHonours(tx: Transaction, session: Session): Promise<object> {
  const own = await recordsOf(tx, honours, session.player);
  return {
    honours: own.map(({ guildId, title, player, at }) => ({
      server: guildId,
      ...(title.kind === "season" ? { season: title.season } : { cup: title.name }),
      decided: new Date(at),
      won: player === session.player,
      named: namerOf(title) === session.player,
    })),
  };
}

/** A champion takes the title with them, and an organiser the cup's name. */
export async function forgetInHonour(tx: Transaction, id: string, player: string): Promise<void> {
  const honour = await tx.get(honours, id);
  if (honour?.player === player) tx.put(honours, id, undefined);
  else if (honour?.title.kind === "cup")
    save(tx, { ...honour, title: { ...honour.title, name: null, namedBy: null } });
}
