import { integer } from "../../discord/commands/options.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { refuse } from "../../discord/refusal.ts";
import { minutesFor } from "../../game/arena/scoring.ts";
import { FORMAT_NAMES } from "../../game/rules/format.ts";
import { DELETED_PLAYER } from "../players/session.ts";
import { withEntrant } from "../tournaments/lobby.ts";
import type { Style } from "../tournaments/style.ts";
import type { Tournament } from "../tournaments/tournament.ts";
import {
  type Arena,
  arenas,
  EMPTY_TABLE,
  MINUTES,
  MOST_ENTRANTS,
  namedIn,
  USUAL_MINUTES,
} from "./arena.ts";
import { label } from "./boards.ts";
import { arenaScreen, endingLines } from "./embed.ts";
import { wakeMatchmaker } from "./matchmaker.ts";
import { playNext } from "./play-next.ts";
import { withdraw } from "./results.ts";
import { begin, retireStartPost } from "./start.ts";
import { tableNow } from "./table.ts";

const lasting = (lobby: Tournament, minutes = USUAL_MINUTES): Arena => ({
  ...lobby,
  minutes,
  begunAt: 0,
  startPost: null,
  table: EMPTY_TABLE,
  departed: [],
  quiet: false,
});

export const arenaStyle: Style<Arena, number> = {
  name: "arena",
  screen: arenaScreen,
  label,
  option: {
    name: "minutes",
    kind: integer(MINUTES),
    about: (t) => t.arena.minutes({ usual: USUAL_MINUTES }),
  },
  unfit(format, minutes = USUAL_MINUTES) {
    const fitting = FORMAT_NAMES.filter((each) => minutesFor(each) <= minutes);
    if (fitting.includes(format)) return null;
    const names = fitting.map((each) => `\`${each}\``).join(", ");
    return refuse("arena", "too-long", {
      format,
      needs: minutesFor(format),
      minutes,
      fitting: names,
    });
  },
  open: (lobby, _, minutes) => lasting(lobby, minutes),
  reopen: (lobby, { minutes }) => lasting(lobby, minutes),
  save: (tx, arena) => revise(tx, arenas, arena),
  admit: (lobby, player) => withEntrant(lobby, player, MOST_ENTRANTS),
  async start(tx, lobby) {
    if (lobby.scheduled) return refuse("arena", "starts-itself");
    begin(tx, lobby);
    return null;
  },
  onLateJoin: playNext,
  onLateLeave: async () => refuse("arena", "no-leaving"),
  withdraw: (tx, { id }, player) => withdraw(tx, id, player),
  turnout: ({ table }) => table.entrants,
  async closed(tx, arena) {
    retireStartPost(tx, arena);
    if (!arena.begun) return;
    const table = arena.ended?.why === "cancelled" ? await tableNow(tx, arena) : arena.table;
    revise(tx, arenas, { ...arena, table, departed: [] });
    await wakeMatchmaker(tx, arena.id);
  },
  endingLines: (tx, t, arena) => endingLines(tx, t, arena),
  describe: ({ begun, ended, table }, player) => ({
    // Only its table says so here. The export of entries has everyone who played.
    ...(begun && { entered: namedIn(table).includes(player) || undefined }),
    won: ended?.why === "won" && table.leaders[0]?.player === player,
  }),
  without(arena, player) {
    const { leaders, playing, longest } = arena.table;
    const hide = (each: string) => (each === player ? DELETED_PLAYER : each);
    const table = {
      ...arena.table,
      leaders: leaders.map((leader) => ({ ...leader, player: hide(leader.player) })),
      playing: { ...playing, players: playing.players.map(hide) },
      longest: longest && { ...longest, player: hide(longest.player) },
    };
    return { ...arena, table };
  },
};
