// `WEEK_SEED=1 npm test features/week` prints how long slow duels take, from the challenge. Twelve
// friends in three time zones look in three times a day, answer what pinged them, and throw at random.
// One visit in three makes a challenge, half of them with Throw ahead. Nobody declines or misses a
// visit, so real friends will be slower.
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/runtime/clock.ts";
import { LABELS, openClub } from "../support/club.ts";
import { control, offers } from "../support/driver.ts";
import { isOver, publicMessages, textOf } from "../support/messages.ts";
import { seededRandom } from "../support/random.ts";

const SEED = Number(process.env.WEEK_SEED ?? 1);
/** Hours from UTC: New York, Berlin and Tokyo. */
const ZONES = [-5, 1, 9];
/** Each visit falls anywhere in the three hours from these, by the friend's own clock. */
const VISITS = [7, 12, 19];
const WEEK = 7 * DAY;
/** Nobody challenges after the week, but they still look in. */
const DAYS = 11;

function visitsOf(friends, { below }) {
  const days = Array.from({ length: DAYS }, (_, day) => day * DAY);
  return friends
    .flatMap((friend, n) =>
      days.flatMap((day) =>
        VISITS.map((hour) => {
          const utc = (hour - ZONES[n % ZONES.length] + 24) % 24;
          return { friend, at: day + utc * HOUR + below(180) * MINUTE };
        }),
      ),
    )
    .sort((a, b) => a.at - b.at);
}

const subjectOf = (message, action) => control(message, action).split(":")[2];

/** The friends read only their pings, and what those messages say. Nothing here looks at the store. */
async function playWeek(seed) {
  const { channel, clock, discord, member, click, play, wait } = await openClub();
  const random = seededRandom(seed);
  const { below, pick } = random;
  const friends = [..."ABCDEFGHIJKL"].map((letter) => member(`Friend${letter}`));
  const unread = new Map(friends.map(({ id }) => [id, []]));
  const challenges = new Map();

  function noteResult(message) {
    const challenge = offers(message, "rematch") && challenges.get(subjectOf(message, "rematch"));
    if (challenge && / wins/.test(textOf(message)) && !/out of time/.test(textOf(message)))
      challenge.took ??= clock.now() - challenge.at;
  }
  discord.on("messageUpdate", noteResult);
  discord.on("messageCreate", (message) => {
    for (const id of message.pinged) unread.get(id).push(message);
    noteResult(message);
  });

  const throwOn = (friend, message) => click(friend, message, pick(Object.values(LABELS)));

  async function answer(friend, message) {
    if (offers(message, "accept")) await click(friend, message, "Accept");
    // With five duels going, they leave it for their next visit.
    if (offers(message, "accept")) return void unread.get(friend.id).push(message);
    const done = new RegExp(`${friend.name} has (sealed 5|thrown)`);
    const asks = () => message.components.length > 0 && !isOver(message);
    while (!message.deleted && asks() && !done.test(textOf(message)))
      await throwOn(friend, message);
  }

  async function challenge(friend) {
    const opponent = pick(friends.filter((each) => each !== friend));
    const message = await play(friend, { opponent, format: "game" });
    if (!offers(message, "accept") || challenges.has(subjectOf(message, "accept"))) return;
    const ahead = below(2) === 0;
    challenges.set(subjectOf(message, "accept"), { at: clock.now(), ahead });
    const row = ahead && (await click(friend, message, "Throw ahead")).message;
    while (row && !textOf(row).includes("All sealed")) await throwOn(friend, row);
  }

  const monday = Math.ceil(clock.now() / DAY) * DAY;
  for (const { friend, at } of visitsOf(friends, random)) {
    // The bot acts only when the clock is moved, and calls come in the minutes after a visit.
    for (const most of [2 * MINUTE, 3 * MINUTE, DAY])
      await wait(Math.max(0, Math.min(most, monday + at - clock.now())));
    for (const message of unread.get(friend.id).splice(0))
      if (!message.deleted) await answer(friend, message);
    if (at < WEEK && below(3) === 0) await challenge(friend);
  }
  return { challenges: [...challenges.values()], messages: publicMessages(channel) };
}

/** Of all these challenges: one with no result counts as taking for ever. */
function hoursFor(share, challenges) {
  const times = challenges.map(({ took = Infinity }) => took).sort((a, b) => a - b);
  return times[Math.ceil(share * times.length) - 1] / HOUR;
}

test("twelve friends who are never online together finish their duels", async () => {
  const { challenges, messages } = await playWeek(SEED);
  const results = challenges.filter(({ took }) => took !== undefined);
  if (process.env.WEEK_SEED) {
    const [ahead, plain] = [true, false].map((it) =>
      challenges.filter(({ ahead }) => ahead === it),
    );
    console.table({
      challenges: challenges.length,
      results: results.length,
      messages: messages.length,
      "median hours": hoursFor(0.5, challenges),
      "with Throw ahead": hoursFor(0.5, ahead),
      without: hoursFor(0.5, plain),
      "9 in 10 within": hoursFor(0.9, challenges),
    });
  }
  expect(challenges.length).toBeGreaterThan(50);
  expect(results.length / challenges.length).toBeGreaterThanOrEqual(0.9);
  expect(hoursFor(0.5, challenges)).toBeLessThan(24);
  expect(messages.filter(({ embeds }) => embeds.length > 0)).toHaveLength(challenges.length);
}, 120_000);
