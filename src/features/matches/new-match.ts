import { newId } from "../../runtime/ids.ts";
import type { Visit } from "../players/people.ts";
import type { MatchRecord } from "./match.ts";

type Particulars = Pick<MatchRecord, "format" | "players"> &
  Partial<Pick<MatchRecord, "id" | "computer" | "duel" | "private" | "board" | "revision">>;

export function newMatch(visit: Visit, now: number, particulars: Particulars): MatchRecord {
  const { guildId, channelId, installed } = visit;
  return {
    id: newId(),
    computer: null,
    duel: null,
    rounds: "",
    pending: null,
    startedAt: now,
    activeAt: now,
    keptWaiting: null,
    result: null,
    venue: { guildId, channelId, installed },
    private: false,
    board: null,
    otherBoard: null,
    revision: 0,
    ...particulars,
  };
}
