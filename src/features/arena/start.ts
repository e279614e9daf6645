import { z } from "zod";
import { alarm } from "../../db/alarm.ts";
import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, row } from "../../discord/controls.ts";
import { type Post, revise } from "../../discord/messages/jobs.ts";
import { isGivenUp, waitUntil } from "../../game/wait.ts";
import { fromNow } from "../../i18n/markup.ts";
import { mentioning } from "../matches/calls.ts";
import { serverCatalogue } from "../servers/language.ts";
import { correction, MOST_PINGED, notedPost } from "../tournaments/announcements.ts";
import { close } from "../tournaments/closing.ts";
import { ringTournament } from "../tournaments/lobby.ts";
import { type Arena, arenas, endsAt, isOpen } from "./arena.ts";
import { playNextButton, tournamentTitle } from "./boards.ts";
import { startMatchmaker } from "./matchmaker.ts";
import { finish } from "./table.ts";

/** Once the arena has ended, the post that began it must not look live. */
export const startPostRetired = correction(
  "arena-start-edit",
  z.object({ arena: z.string() }),
  async (tx, data) => {
    const arena = await tx.get(arenas, data.arena);
    if (!arena?.startPost) return null;
    const t = await serverCatalogue(tx, arena.guildId, arena.locale);
    const description = `${tournamentTitle(t, arena)}\n${t.arena.over}`;
    return { of: arena, posted: arena.startPost, embeds: [{ description, color: COLOURS.quiet }] };
  },
);

export function retireStartPost(tx: Transaction, { id, ended, startPost }: Arena): void {
  if (ended && startPost) startPostRetired.owe(tx, startPost.channelId, { arena: id });
}

async function startCall(tx: Transaction, id: string, players: string[]): Promise<Post | null> {
  const arena = await tx.get(arenas, id);
  if (!arena || !isOpen(arena, tx.now)) return null;
  const t = await serverCatalogue(tx, arena.guildId, arena.locale);
  const { mentions: content, pings } = await mentioning(tx, arena.guildId, players);
  const description = `${tournamentTitle(t, arena)}\n${t.arena.begun}\n${t.arena.ends({ when: fromNow(endsAt(arena)) })}`;
  const embeds = [{ description, color: COLOURS.tense }];
  const components = [row(playNextButton(t, id))];
  return { channelId: arena.channelId, message: { content, pings, embeds, components } };
}

export const startPost = notedPost(
  "arena-start",
  z.object({ arena: z.string(), players: z.array(z.string()) }),
  (tx, { arena, players }) => startCall(tx, arena, players),
  async (tx, { arena: id }, startPost) => {
    const arena = await tx.get(arenas, id);
    if (!arena) return;
    tx.put(arenas, id, { ...arena, startPost });
    retireStartPost(tx, { ...arena, startPost });
  },
);

/** It needs no entrants, since anyone may join at any time. */
export function begin(tx: Transaction, lobby: Arena): void {
  const { id, channelId, entrants } = lobby;
  startPost.owe(tx, channelId, { arena: id, players: entrants.slice(0, MOST_PINGED) });
  startMatchmaker(tx, revise(tx, arenas, { ...lobby, begun: true, begunAt: tx.now, entrants: [] }));
}

export const arenaAlarm = alarm(arenas, (tx, arena, _, steadySince) =>
  ringTournament(tx, arena, async () => {
    if (arena.begun) return finish(tx, arena);
    const missed = steadySince === null || isGivenUp(waitUntil(arena.startsAt ?? 0), tx.now);
    return missed ? close(tx, arena, "missed") : begin(tx, arena);
  }),
);
