import { userMention } from "discord.js";
import { z } from "zod";
import { pairOf } from "../../db/fields.ts";
import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, row } from "../../discord/controls.ts";
import { announcement, job, type Post } from "../../discord/messages/jobs.ts";
import { type Bracket, championOf, contenders } from "../../game/bracket/bracket.ts";
import { READY_WITHIN, withPairing } from "../../game/bracket/knockout.ts";
import type { Pair } from "../../game/rules/move.ts";
import { fromNow } from "../../i18n/markup.ts";
import { versus } from "../matches/embeds/terms.ts";
import { contestants } from "../players/names.ts";
import { sessionOf } from "../players/session.ts";
import { serverCatalogue } from "../servers/language.ts";
import { serverOf } from "../servers/server.ts";
import { championLine, readyButton, tournamentTitle } from "./embed.ts";
import { texts } from "./texts/index.ts";
import { type Tournament, tournaments } from "./tournament.ts";

/** The tournament as it stands, once it has a bracket, and its server's language. */
async function occasion(tx: Transaction, id: string) {
  const tournament = await tx.get(tournaments, id);
  if (!tournament?.bracket) return null;
  const t = await serverCatalogue(tx, tournament.guildId, tournament.locale);
  return { t, tournament, bracket: tournament.bracket };
}

type Due = readonly Pair<number>[];

function uncalled({ pairings }: Bracket, due: Due) {
  return due.flatMap(([index, since]) => {
    const pairing = pairings[index];
    const waiting =
      pairing?.state === "due" && pairing.since === since && pairing.calledAt === null;
    return waiting ? [[index, pairing] as const] : [];
  });
}

async function markCalled(
  tx: Transaction,
  id: string,
  due: Due,
  call: Tournament["calls"][number],
) {
  const tournament = await tx.get(tournaments, id);
  if (!tournament?.bracket) return;
  if (isCalledOff(tournament))
    return withdrawnCall.owe(tx, call.channelId, { tournament: id, ...call });
  const bracket = uncalled(tournament.bracket, due).reduce<Bracket>(
    (called, [index, pairing]) => withPairing(called, index, { ...pairing, calledAt: tx.now }),
    tournament.bracket,
  );
  tx.put(tournaments, id, {
    ...tournament,
    bracket,
    calls: [...tournament.calls, call].slice(-MOST_CALLS),
  });
}

/** More than a bracket of 64 needs without replays. */
const MOST_CALLS = 100;

export const isCalledOff = ({ ended }: Tournament) => ended !== null && ended.why !== "won";

async function calledOffMessage(tx: Transaction, id: string) {
  const found = await occasion(tx, id);
  const why = found?.tournament.ended?.why;
  if (!found || !why || why === "won") return null;
  const { t, tournament } = found;
  const embed = {
    description: `${tournamentTitle(t, tournament)}\n${texts(t).closed[why]}`,
    color: COLOURS.quiet,
  };
  return { channelId: tournament.channelId, message: { embeds: [embed] } };
}

export const calledOffPost = announcement(
  "tournament-off",
  z.object({ tournament: z.string() }),
  (tx, data) => calledOffMessage(tx, data.tournament),
);

export const withdrawnCall = job(
  "withdrawn-call",
  z.object({ tournament: z.string(), channelId: z.string(), messageId: z.string() }),
  async ({ tournament, ...call }, { read, api }) => {
    const post = await read((tx) => calledOffMessage(tx, tournament));
    if (!post) return {};
    return {
      delivery: await api.edit({ ...call, token: null, tokenAt: 0, reachable: true }, post.message),
    };
  },
);

/** Mentions go in the content, since those in an embed notify nobody. */
export const pairingCall = announcement(
  "pairing-call",
  z.object({
    tournament: z.string(),
    /** Tells the call to a replay from the first. */
    revision: z.int(),
    /** Each pairing's index, and when it fell due. */
    pairings: z.array(pairOf(z.number())),
  }),
  async (tx, data) => {
    const found = await occasion(tx, data.tournament);
    if (!found || found.tournament.ended) return null;
    const { t, tournament, bracket } = found;
    const lines: string[] = [];
    const pings: string[] = [];
    for (const [index, pairing] of uncalled(bracket, data.pairings)) {
      const mentions = [];
      for (const seed of contenders(bracket, index)) {
        const session = await sessionOf(tx, tournament.entrants[seed] ?? null);
        mentions.push(session ? userMention(session.userId) : t.game.deletedPlayer);
        if (session && pairing.ready?.seed !== seed) pings.push(session.userId);
      }
      lines.push(versus(t, mentions[0] ?? "?", mentions[1] ?? "?"));
    }
    if (lines.length === 0) return null;
    const description = `${tournamentTitle(t, tournament)}\n${texts(t).call(fromNow(tx.now + READY_WITHIN))}`;
    const message = {
      content: lines.join("\n"),
      embeds: [{ description, color: COLOURS.tense }],
      components: [row(readyButton(t, tournament.id))],
      pings: (await serverOf(tx, tournament.guildId)).pings ? pings : [],
    };
    const { channelId } = tournament;
    const delivered: Post["delivered"] = (tx, messageId) =>
      markCalled(tx, data.tournament, data.pairings, { channelId, messageId });
    return { channelId, message, insistent: true, delivered };
  },
);

/** By now the bracket is far up the channel, and Discord may refuse to edit so old a message. */
export const championPost = announcement(
  "champion",
  z.object({ tournament: z.string() }),
  async (tx, data) => {
    const found = await occasion(tx, data.tournament);
    const seed = found && championOf(found.bracket);
    if (!found || seed === null) return null;
    const { t, tournament } = found;
    const entrants = await contestants(tx, tournament.entrants, tournament.guildId);
    const description = `${tournamentTitle(t, tournament)}\n${championLine(t, entrants, seed)}`;
    const embeds = [{ description, color: COLOURS.trophy }];
    return { channelId: tournament.channelId, message: { embeds } };
  },
);
