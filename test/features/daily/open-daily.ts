import { createHmac } from "node:crypto";
import { puzzleFor } from "../../../src/game/daily/calendar.ts";
import { puzzleThrow } from "../../../src/game/daily/rule.ts";
import { readRounds } from "../../../src/game/match/rounds.ts";
import { counter } from "../../../src/game/rules/move.ts";
import { LABELS, openClub } from "../../support/club.ts";
import { buttonsOf } from "../../support/messages.ts";

/** A club at noon on the Monday of puzzle 369. */
export async function openDaily(options) {
  const club = await openClub(options);
  const { store, rps, click } = club;
  const open = async (user, where) => (await rps(user, "daily", {}, where)).message;

  /** "wlt" is a round won, one lost and one tied, foreseen from the store's secret. */
  async function rounds(user, board, outcomes) {
    const day = Number(buttonsOf(board)[0].custom_id.split(":")[2]);
    const id = `attempt:${day}:${store.get(`session:${user.id}`).player}`;
    const hmac = createHmac("sha256", store.get("charter:club").secret).update("daily");
    const puzzle = puzzleFor(1, hmac.digest("base64url").slice(0, 22), day);
    for (const outcome of outcomes) {
      const theirs = puzzleThrow(puzzle, readRounds(store.get(id).rounds));
      const move = { t: theirs, w: counter(theirs), l: counter(counter(theirs)) }[outcome];
      await click(user, board, LABELS[move]);
    }
    return board;
  }
  const plays = async (user, outcomes, where) => rounds(user, await open(user, where), outcomes);
  const solves = (user, where) => plays(user, "wwwww", where);
  /** Takes an ISO time with its offset. */
  const until = (time) => club.wait(Date.parse(time) - club.clock.now());

  /** A channel in another server, which has the same three members. */
  async function serverIn(timezone) {
    const guild = club.discord.addGuild({ name: timezone });
    for (const user of [club.ann, club.bob, club.mod])
      guild.addMember(user, { manager: user === club.mod });
    const channel = guild.addChannel({ name: "games" });
    await club.admin("settings", { timezone }, club.mod, channel);
    return channel;
  }
  return { ...club, open, rounds, plays, solves, until, serverIn };
}
