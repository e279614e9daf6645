// `LEAGUE_WEEKS=12 LEAGUE_SEEDS=18 npm test league/weeks` runs a weekly league for that long, once for
// each seed from `LEAGUE_SEED`, and prints its figures. `support/league-weeks/members.ts` says how the
// members live. They throw at random. Nothing here looks at the store, or uses the league's code.
import { afterAll, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { habitsIn, membersOf, stays, visitsOf, WEEK } from "../../support/league-weeks/members.ts";
import {
  boxesOn,
  expectSumOfFixtures,
  expectWinnersToRise,
} from "../../support/league-weeks/table.ts";
import { newWitness } from "../../support/league-weeks/witness.ts";
import { labelsOf, publicMessages } from "../../support/messages.ts";
import { seededRandom } from "../../support/random.ts";

const { LEAGUE_WEEKS, LEAGUE_SEEDS = 1, LEAGUE_SEED = 1 } = process.env;
const WEEKS = Number(LEAGUE_WEEKS ?? 3);
const SEEDS = Array.from({ length: Number(LEAGUE_SEEDS) }, (_, at) => Number(LEAGUE_SEED) + at);
/** The first Monday after the club's clock begins. */
const START = Date.UTC(2027, 0, 11, 9);

async function playWeeks(seed) {
  const club = await openClub();
  const { channel, clock, mod, rps, wait } = club;
  const random = seededRandom(seed);
  const members = membersOf(club, random, seed, START, WEEKS);
  const witness = newWitness(club, members);
  const { join, visit } = habitsIn(club, random, members, witness);

  /** The bot acts only when the clock is moved: calls follow a visit, and rounds open on the hour. */
  async function until(time) {
    await wait(Math.max(0, Math.min(2 * MINUTE, time - clock.now())));
    while (clock.now() < time)
      await wait(Math.min(HOUR - (clock.now() % HOUR), time - clock.now()));
  }

  await wait(START - DAY - clock.now());
  channel.botPermissions.add("CreatePublicThreads");
  const terms = { style: "league", format: "game", at: "Monday 09:00 UTC", repeat: "weekly" };
  await rps(mod, "tournament", terms);
  for (const member of members.filter(({ from }) => from < START)) await join(member);

  const visits = visitsOf(members, random, START + MINUTE, START + WEEKS * WEEK);
  for (let start = START; start < START + WEEKS * WEEK; start += WEEK) {
    await until(start - 1);
    witness.begin(publicMessages(channel).findLast((each) => labelsOf(each).includes("Join")));
    await until(start + MINUTE);
    while (visits[0]?.at < start + WEEK - MINUTE) {
      const { member, at } = visits.shift();
      await until(at);
      expectSumOfFixtures(witness.weeks.at(-1));
      await visit(member);
    }
    await until(start + WEEK - 1);
    expectSumOfFixtures(witness.weeks.at(-1));
  }
  return { members, ...witness };
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const mean = (numbers) => sum(numbers) / numbers.length;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const shareOf = (fixtures, ending) =>
  mean(fixtures.map(({ result }) => Number(result.ending === ending)));

function figuresOf({ members, weeks, ratings }) {
  const stayers = members.filter(stays);
  const [staller, ...others] = stayers.filter(({ from }) => from < START).map(({ name }) => name);
  const isStayer = (name) => stayers.some((each) => each.name === name);
  const fixtures = weeks.flatMap((week) => week.fixtures);
  const winShare = (name) =>
    mean(
      fixtures
        .filter(({ names }) => names.includes(name))
        .map(({ result }) => Number(result.winner === name)),
    );
  const lead = (of) => of(staller) - mean(others.map(of));
  const between = fixtures.filter(({ names }) => names.every(isStayer));
  return {
    between,
    willing: between.filter(({ names }) => !names.includes(staller)),
    pings: weeks.flatMap(({ table, pings }) =>
      boxesOn(table)
        .flat()
        .map(({ name }) => pings.filter((each) => each === name).length),
    ),
    posts: weeks.map(({ posts }) => posts.length),
    winners: sum(weeks.slice(1).map((next, at) => expectWinnersToRise(weeks[at], next))),
    stallerWins: lead(winShare),
    stallerRating: lead((name) => ratings.get(name) ?? 1500),
  };
}

const runs = [];

test.each(SEEDS)(
  "a league runs itself, and its table is always the sum of its boards: seed %i",
  async (seed) => {
    const played = await playWeeks(seed);
    const fixtures = played.weeks.flatMap((week) => week.fixtures);
    expect(fixtures.filter(({ names, result }) => names.length !== 2 || !result)).toEqual([]);
    // A win on time is always over whoever had the last call.
    for (const { names, called, result } of fixtures)
      if (result.ending === "time" && result.winner)
        expect(called).toContain(names.find((name) => name !== result.winner));
    const figures = figuresOf(played);
    expect(figures.posts).toEqual(played.weeks.map(() => 2));
    runs.push(figures);
  },
  WEEKS * MINUTE,
);

const all = (key) => runs.flatMap((run) => run[key]);

/** The mean, and twice its standard error. */
function estimate(samples) {
  const centre = mean(samples);
  const variance = sum(samples.map((each) => (each - centre) ** 2)) / (samples.length - 1);
  return [centre, 2 * Math.sqrt(variance / samples.length)];
}

// The staller's are left out here, since they abandon theirs on purpose. Both shares are printed.
test("nine fixtures in ten are played out, with twelve pings a week", () => {
  // The lot is not seeded, and a short run has few fixtures.
  const allowance = WEEKS * SEEDS.length < 12 ? 0.1 : 0;
  expect(shareOf(all("willing"), "played")).toBeGreaterThanOrEqual(0.9 - allowance);
  expect(median(all("pings"))).toBeLessThanOrEqual(12);
});

test.runIf(SEEDS.length >= 10)("stalling gains nothing", () => {
  for (const key of ["stallerWins", "stallerRating"]) expect(mean(all(key))).toBeLessThanOrEqual(0);
});

afterAll(() => {
  if (!LEAGUE_WEEKS) return;
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  const withError = (samples) =>
    estimate(samples)
      .map((each) => each.toFixed(1))
      .join(" ± ");
  console.table({
    "fixtures between those who stay": all("between").length,
    "played out": percent(shareOf(all("between"), "played")),
    "on time": percent(shareOf(all("between"), "time")),
    "by lot": percent(shareOf(all("between"), "lot")),
    "played out, but for the staller's": percent(shareOf(all("willing"), "played")),
    "pings a week, median": median(all("pings")),
    "pings a week, most": Math.max(...all("pings")),
    "messages a week, most": Math.max(...all("posts")),
    "winners followed to their next box": sum(all("winners")),
    "the staller's lead in wins, % of fixtures": withError(all("stallerWins").map((x) => 100 * x)),
    "the staller's lead in rating": withError(all("stallerRating")),
  });
});
