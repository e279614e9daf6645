import { isRefusal, refuse } from "../../discord/refusal.ts";
import { NO_CALLS } from "../../discord/waits/waiting.ts";
import { championOf, exitOf, PLAYERS } from "../../game/bracket/bracket.ts";
import { callAllAgain } from "../../game/bracket/knockout.ts";
import { calledAgain, waitUntil } from "../../game/wait.ts";
import { fromNow } from "../../i18n/markup.ts";
import { DELETED_PLAYER } from "../players/session.ts";
import { withEntrant } from "../tournaments/lobby.ts";
import type { Style } from "../tournaments/style.ts";
import { advance, seedBracket, tidyUp } from "./advance.ts";
import { attending, saveLobby, withCheckInWait, withPresent } from "./check-in.ts";
import {
  CHECK_IN_AHEAD,
  type Cup,
  checkInWait,
  cups,
  expectedStart,
  isCheckingIn,
  NOT_OPEN,
  notCheckedIn,
} from "./cup.ts";
import { bracketScreen, endingLines, everyoneIn, label } from "./embed.ts";
import { leaveBracket } from "./entrants.ts";
import { onLateLeave } from "./handlers.ts";
import { moveToChannel } from "./thread.ts";

const UNDRAWN = {
  lookAt: 0,
  missedCheckIn: [],
  bracket: null,
  proven: [],
  undecided: [],
  ...NO_CALLS,
};

export const knockout: Style<Cup> = {
  name: "knockout",
  screen: bracketScreen,
  label,
  open(lobby, { botCanThread: mayThread }) {
    const { startsAt, openedAt, scheduled } = lobby;
    const soon = startsAt !== null && startsAt - openedAt <= CHECK_IN_AHEAD;
    const checkIn = soon ? { ...NOT_OPEN, wait: waitUntil(startsAt) } : NOT_OPEN;
    return { ...lobby, ...UNDRAWN, mayThread, checkIn: scheduled ? checkIn : null };
  },
  reopen: (lobby, { mayThread }) => ({ ...lobby, ...UNDRAWN, mayThread, checkIn: NOT_OPEN }),
  save: saveLobby,
  /** While check-in is open, joining and checking in are one. */
  admit(lobby, player, { botCanThread: mayThread }) {
    if (lobby.checkIn?.present.includes(player)) return refuse("knockout", "already-checked-in");
    const answers = isCheckingIn(lobby) && lobby.entrants.includes(player);
    // A seat whose holder has yet to check in may fall to a reserve.
    const unclaimed = isCheckingIn(lobby) ? notCheckedIn(lobby).length : 0;
    const joined = answers ? lobby : withEntrant(lobby, player, PLAYERS.max, unclaimed);
    return isRefusal(joined) ? joined : withPresent({ ...joined, mayThread }, player);
  },
  caveat: (t, { entrants }, player) =>
    entrants.indexOf(player) < PLAYERS.max ? null : `🪑 ${t.knockout.reserve}`,
  async start(tx, lobby) {
    // It would seed those who are away, or drop those who were told that they had longer.
    if (notCheckedIn(lobby).length > 0)
      return refuse("knockout", "awaiting-check-in", {
        when: fromNow(expectedStart(lobby) ?? tx.now),
      });
    if (lobby.entrants.length < PLAYERS.min) return refuse("knockout", "too-few-players");
    await seedBracket(tx, lobby, attending(lobby));
    return null;
  },
  onLateJoin: async () => refuse("knockout", "already-started"),
  onLateLeave,
  withdraw: leaveBracket,
  /** Whoever is being called or is playing is called there. */
  async moved(tx, before, { botCanThread: mayThread }) {
    const cup = { ...before, mayThread };
    tx.put(cups, cup.id, cup);
    const wait = checkInWait(cup);
    if (wait)
      saveLobby(tx, withCheckInWait(cup, { ...wait, call: calledAgain(wait, tx.now).call }));
    if (cup.bracket) await advance(tx, cup, callAllAgain(cup.bracket, tx.now));
    await moveToChannel(tx, cup);
  },
  closed: tidyUp,
  endingLines: async (tx, t, cup) => endingLines(t, cup, await everyoneIn(tx, cup)),
  describe({ entrants, missedCheckIn, bracket, ended }, player) {
    const [seed, missed] = [entrants.indexOf(player), missedCheckIn.includes(player)];
    return {
      entered: seed >= 0 || missed,
      seed: bracket && seed >= 0 ? seed + 1 : null,
      out: missed ? "check-in" : bracket && exitOf(bracket, seed),
      won: ended?.why === "won" && bracket !== null && championOf(bracket) === seed,
    };
  },
  without: (cup, player) => ({
    ...cup,
    missedCheckIn: cup.missedCheckIn.map((each) => (each === player ? DELETED_PLAYER : each)),
    checkIn: cup.checkIn && {
      ...cup.checkIn,
      present: cup.checkIn.present.filter((each) => each !== player),
    },
  }),
};
