import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { isCall, isOver, labelsOf, textOf } from "../support/messages.ts";
import { seededRandom } from "../support/random.ts";
import { openSeason } from "../support/seasons.ts";

const DOWNTIMES = [0, MINUTE, 20 * MINUTE, 50 * MINUTE, 3 * HOUR, 2 * DAY, 9 * DAY];

/** Found hour by hour, and so by other means than the bot's. */
function calendarOf(timeZone, from, until) {
  const clock = new Intl.DateTimeFormat("en-GB", {
    timeZone,
    weekday: "short",
    day: "numeric",
    hour: "2-digit",
  });
  const [cups, months] = [[], []];
  for (let at = from; at < until; at += HOUR) {
    const { weekday, day, hour } = Object.fromEntries(
      clock.formatToParts(at).map(({ type, value }) => [type, value]),
    );
    if (weekday === "Fri" && hour === "20") cups.push(at);
    if (day === "1" && hour === "00") months.push(at);
  }
  return { cups, months };
}

test.each([
  ["Europe/Berlin", 1],
  ["Australia/Sydney", 2],
])(
  "a year of weekly cups and monthly seasons runs itself in %s",
  async (timezone, seed) => {
    const club = await openSeason();
    const { ann, bob, cy, di, mod, guild, channel, clock, click, wait } = club;
    const { below, pick } = seededRandom(seed);
    const members = [ann, bob, cy, di];
    const [cupRole, seasonRole] = ["Cup", "Season"].map((name) => guild.addRole({ name }));
    await club.admin("settings", { timezone, seasons: "monthly", "champion-role": seasonRole });
    const terms = { at: "Friday 8pm", repeat: "weekly", format: "point", role: cupRole };
    await club.rps(mod, "tournament", terms);

    const { cups, months } = calendarOf(timezone, clock.now(), clock.now() + 380 * DAY);
    const moments = [
      ...cups.slice(0, 53).flatMap((at) => [at - DAY, at - 10 * MINUTE, at]),
      ...months.slice(0, 12),
    ].sort((a, b) => a - b);

    const showing = (label) => channel.messages.filter((each) => labelsOf(each).includes(label));
    const seen = new Set();
    const fresh = (messages) => messages.filter((each) => !seen.has(each) && seen.add(each));
    /** By start time. */
    const weeks = new Map();
    const [titles, podiumsAt] = [{ cup: [], season: [] }, []];
    let [upSince, seasonLeader, lastWasEmpty] = [0, null, false];

    /** What members would do about whatever is new in the channel. Returns whether a cup is waiting. */
    async function react() {
      for (const lobby of fresh(showing("Join"))) {
        const at = Number(/<t:(\d+):F>/.exec(textOf(lobby))[1]) * SECOND;
        expect([cups.includes(at), weeks.has(at)]).toEqual([true, false]);
        lastWasEmpty = !lastWasEmpty && below(5) === 0;
        const [winner, loser, absent] = [0, 1, 2].map((n) => members[(weeks.size + n) % 4]);
        weeks.set(at, { lobby, winner, loser, empty: lastWasEmpty });
        const checkingIn = labelsOf(lobby).includes("Check in");
        for (const player of lastWasEmpty ? [] : [winner, loser, ...(checkingIn ? [] : [absent])])
          await click(player, lobby, "Join");
      }
      const [at, week] = [...weeks].at(-1);
      for (const ping of fresh(showing("Check in").filter(({ content }) => content))) {
        for (const player of [week.winner, week.loser])
          if (ping.pinged.includes(player.id)) await click(player, ping, "Check in");
      }
      for (const call of fresh(channel.messages.filter(isCall))) {
        expect(week.startedAt).toBeUndefined();
        week.startedAt = clock.now();
        if (upSince <= at - 10 * MINUTE) expect(clock.now()).toBe(at);
        await click(week.winner, call, "Ready");
        const board = (await click(week.loser, call, "Ready")).message;
        while (!isOver(board)) await club.point(board, week.winner, week.loser);
        titles.cup.push(week.winner);
      }
      for (const _ of fresh(club.podiums())) {
        podiumsAt.push({ at: clock.now(), upSince });
        titles.season.push(seasonLeader);
        seasonLeader = null;
      }
      expect(guild.holdersOf(cupRole)).toEqual(titles.cup.slice(-1));
      expect(guild.holdersOf(seasonRole)).toEqual(titles.season.slice(-1));
      return labelsOf(week.lobby).includes("Join") && clock.now() >= at;
    }

    await react();
    for (const moment of moments) {
      if (moment <= clock.now()) continue;
      if (below(7) === 0) {
        await club.restart(moment - clock.now() - 5 * MINUTE * below(2) + pick(DOWNTIMES));
        upSince = clock.now();
        // A missed week and the next one's lobby take a sweep each.
        for (const _ of [1, 2]) await wait(0);
        await react();
      }
      await wait(Math.max(moment - clock.now(), 0));
      while (await react()) await wait(5 * MINUTE);
      const ends = months.slice(0, 12)[podiumsAt.length];
      if (!seasonLeader && ends - clock.now() < 25 * DAY) {
        seasonLeader = pick(members);
        await club.sweep(
          seasonLeader,
          members.filter((each) => each !== seasonLeader),
        );
      }
    }

    const outcomes = [...weeks].map(([at, { lobby, startedAt, empty }]) => {
      if (startedAt === undefined) {
        expect(textOf(lobby)).toMatch(
          empty ? /Called off|Starts:/ : /I was down when it should have|Starts:/,
        );
        return empty ? "empty" : "missed";
      }
      expect(startedAt - at).toBeGreaterThanOrEqual(0);
      expect(startedAt - at).toBeLessThanOrEqual(HOUR + 5 * MINUTE);
      return startedAt === at ? "on time" : "late";
    });
    expect(new Set(outcomes)).toEqual(new Set(["on time", "late", "missed", "empty"]));
    expect(weeks.size).toBeGreaterThan(40);
    const champions = channel.messages.filter(
      (each) => each.attachments.length === 0 && textOf(each).includes("Champion:"),
    );
    expect(champions).toHaveLength(titles.cup.length);

    const ended = club
      .podiums()
      .map((each) => Number(/Season (\d+) is over/.exec(textOf(each))[1]));
    expect(ended).toEqual(Array.from({ length: 12 }, (_, n) => n + 1));
    expect(podiumsAt.map(({ at }) => at)).toEqual(
      podiumsAt.map(({ upSince }, n) => Math.max(months[n], upSince)),
    );
  },
  120_000,
);
