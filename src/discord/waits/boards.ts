import { awaitsCall, deadlineOf } from "../../game/wait.ts";
import type { DiscordApi } from "../api.ts";
import { threadState } from "../guild.ts";
import type { Place } from "../messages/message-ref.ts";
import type { Board, Calling, Venue, Waiting } from "./waiting.ts";

export interface Sighting {
  /** Null if Discord does not say. */
  readonly there: boolean | null;
  /** Where its player should be called. */
  readonly place: Place;
}

/** Those on which a verdict may rest, each once. A follow-up cannot be checked, and so stands. */
export function boardsToCheck(waiting: Waiting, record: Calling, now: number): Board[] {
  const ranOut = [...waiting.waits(record).values()].some(
    (wait) => wait.call && !awaitsCall(wait) && deadlineOf(wait) <= now,
  );
  const checkable = ({ copy }: Board) =>
    copy ? copy.reachable && !copy.followUp : waiting.venue(record).installed;
  return waiting
    .boards(record)
    .filter((board) => !board.renewed || (ranOut && checkable(board)))
    .map(({ copy, side }) => ({ copy, side }))
    .filter(({ copy }, at, all) => all.findIndex((other) => other.copy === copy) === at);
}

/** Discord does not tell the bot when a message is deleted, or a thread locked. */
export async function lookAt(
  api: DiscordApi,
  venue: Venue,
  { copy, renewed }: Board,
): Promise<Sighting> {
  const { guildId, channelId, locale, thread } = copy ?? venue;
  const [there, state] = await Promise.all([
    copy && !renewed ? api.exists(copy) : false,
    thread && venue.installed ? threadState(api.lookUp, channelId) : "open",
  ]);
  return state === "gone" || state === "locked"
    ? { there: false, place: { guildId, locale, channelId: thread?.refuge ?? channelId } }
    : { there, place: { guildId, locale, channelId, thread } };
}
