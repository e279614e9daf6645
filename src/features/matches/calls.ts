import { userMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { copyFor, inPublic } from "../../discord/messages/copies.ts";
import type { Message } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import type { Board, Venue, Waiting } from "../../discord/waits/waiting.ts";
import { isAssigned, isSlow } from "../../game/match/match.ts";
import { awaitedIn } from "../../game/match/timing.ts";
import { sidesToThrow, turnOf } from "../../game/match/turns.ts";
import { SIDES } from "../../game/rules/move.ts";
import { awaitsCall, deadlineOf } from "../../game/wait.ts";
import { fromNow } from "../../i18n/markup.ts";
import { sessionOf } from "../players/session.ts";
import { serverCatalogue } from "../servers/language.ts";
import { homeOf, pingableIn } from "../servers/server.ts";
import type { DuelRecord, MatchRecord } from "./match.ts";
import { boardScreen } from "./screen.ts";

const ICONS = { call: "⏳", reminder: "⏰", finished: "🏁" };

/** Mentions these players, and pings them where the server allows. */
export async function mentioning(
  tx: Transaction,
  guildId: string | null,
  players: readonly (string | null | undefined)[],
) {
  const sessions = await Promise.all(players.map((player) => sessionOf(tx, player ?? null)));
  const userIds = sessions.flatMap((session) => session?.userId ?? []);
  return {
    mentions: userIds.map(userMention).join(" "),
    pings: await pingableIn(tx, guildId, userIds),
  };
}

export async function callToThrow(
  tx: Transaction,
  venue: Venue,
  players: readonly (string | null | undefined)[],
  deadline: number,
  saying: keyof typeof ICONS = "call",
  why?: "nowSlow" | "restored",
): Promise<Message> {
  const t = await serverCatalogue(tx, venue.guildId, venue.locale);
  const { mentions, pings } = await mentioning(tx, homeOf(venue), players);
  const { duel, slow } = t.matches;
  const line = duel[saying]({ mentions, when: fromNow(deadline) });
  const content = paragraphs([`${ICONS[saying]} ${line}`, why && slow[why]]);
  return { content, pings };
}

const REMINDER = "reminder";

function calledSides(duel: DuelRecord) {
  const awaited = duel.result ? SIDES : awaitedIn(duel).map(({ seat }) => seat);
  return awaited.filter((side) => duel.wait.call?.to.includes(side));
}

/** What a call must explain, if anything. */
function whyCalled(duel: DuelRecord) {
  if (duel.wait.call?.restored) return "restored";
  return isSlow(duel) && !isAssigned(duel) && duel.rounds === "" ? "nowSlow" : undefined;
}

/** Where they last played in public, if the bot can post there. Two who play apart are told at the venue. */
function slowBoard(duel: DuelRecord): Board {
  const [side = turnOf(duel), other] = duel.result ? calledSides(duel) : sidesToThrow(duel);
  const own = copyFor(inPublic(duel), side);
  const shared = own?.side === null;
  const postable = own?.reachable || own?.channelId === duel.venue.channelId;
  const usable = postable && (shared || other === undefined);
  return {
    side: shared || other !== undefined ? null : side,
    copy: usable ? own : undefined,
    renewed: true,
    final: duel.result !== null,
  };
}

export const matchCalls: Omit<Waiting<MatchRecord>, "ring"> = {
  screen: boardScreen,
  waits(match) {
    // A slow duel's last call is to its result.
    if (match.kind === "solo" || (match.result && !isSlow(match))) return new Map();
    const { wait, reminder } = match;
    return new Map([["", wait], ...(reminder ? [[REMINDER, reminder] as const] : [])]);
  },
  withWait: (match, key, wait) =>
    key === REMINDER ? { ...match, reminder: wait } : { ...match, wait },
  venue: ({ venue }) => venue,
  boards(match) {
    if (match.kind === "solo" || match.private) return [];
    if (isSlow(match) && (!match.result || awaitsCall(match.wait))) return [slowBoard(match)];
    if (match.result) return [];
    // Each is called where they were last playing, which their rival cannot move.
    const sides = new Set([...calledSides(match), ...awaitedIn(match).map(({ seat }) => seat)]);
    return [...sides].map((side) => ({ side, copy: copyFor(match, side) }));
  },
  async compose(tx, match, [key], deadline) {
    if (match.kind === "solo") return null;
    const players = calledSides(match).map((side) => match.players[side]);
    if (key === REMINDER)
      return callToThrow(tx, match.venue, players, deadlineOf(match.wait), "reminder");
    if (match.result) return callToThrow(tx, match.venue, players, deadline, "finished");
    return callToThrow(tx, match.venue, players, deadline, "call", whyCalled(match));
  },
  showsDeadline: () => true,
};
