import { DAY, SECOND } from "../../src/runtime/clock.ts";
import { offers } from "./driver.ts";
import { matchIdOf, publicMessages } from "./messages.ts";

export const WEEKLY = { at: "Monday 09:00 UTC", repeat: "weekly" };

/** A league of P1, P2 and so on, in that order, which has yet to start. */
export async function openLeague(club, count, options = {}) {
  const { mod, channel, guild, store, clock, rps, press, throwOn, wait } = club;
  channel.botPermissions.add("CreatePublicThreads");
  const players = Array.from({ length: count }, (_, at) => club.member(`P${at + 1}`));
  await rps(mod, "tournament", { style: "league", format: "point", ...options });

  const table = () => publicMessages(channel).findLast((each) => offers(each, "cancel"));
  const weeks = () =>
    store.all("league").sort((a, b) => a.openedAt - b.openedAt || !a.ended - !b.ended);
  const week = () => weeks().at(-1);
  const threads = () => [...guild.channels].filter(({ parent }) => parent);
  const userOf = (key) => players.find(({ id }) => store.get(`session:${id}`)?.player === key);
  const namesOf = (keys) => keys.map((key) => userOf(key)?.name);
  /** Those that can be thrown on, with their players, the higher seed first. */
  const boards = () =>
    [channel, ...threads()]
      .flatMap(publicMessages)
      .filter((each) => offers(each, "slow-throw"))
      .map((board) => ({
        board,
        pair: store.get(`match:${matchIdOf(board)}`).players.map(userOf),
      }));
  /** And a few sweeps, since one alarm leads to another. */
  async function pass(ms = 0) {
    for (const step of [ms, SECOND, SECOND, SECOND, SECOND]) await wait(step);
  }
  const until = (time) => pass(time - clock.now());

  /** Wins every point of the fixture on this board. */
  async function beat(board, winner, loser) {
    while (offers(board, "slow-throw")) {
      await throwOn(winner, board, "paper", "slow-throw");
      await throwOn(loser, board, "rock", "slow-throw");
    }
  }
  /** `winnerOf` a pair gives null to leave their fixture alone. */
  async function playRound(winnerOf = ([first]) => first) {
    for (const { board, pair } of boards()) {
      const winner = winnerOf(pair);
      if (winner)
        await beat(
          board,
          winner,
          pair.find((each) => each !== winner),
        );
    }
  }

  for (const player of players) await press(player, table(), "join");
  return {
    ...club,
    players,
    table,
    week,
    weeks,
    threads,
    boards,
    namesOf,
    pass,
    until,
    playRound,
    begin: () =>
      week().series ? until(week().startsAt) : press(mod, table(), "start").then(() => pass()),
    /** Until it has closed. Returns its record. */
    async playWeek(winnerOf) {
      const { id } = week();
      for (;;) {
        await playRound(winnerOf);
        await pass();
        if (store.get(`league:${id}`).ended) return store.get(`league:${id}`);
        await pass(Math.min(DAY, week().closesAt - clock.now()));
      }
    },
  };
}
