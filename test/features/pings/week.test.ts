// `WEEK_SEEDS=10 npm test pings/week` prints what comes of Find a rival in a server of six, of whom
// three have Ping me. They live in three time zones, look in three times a day, skip one day in seven,
// and read only what pings them. Each accepts half of the challenges that do, takes every turn that
// they find, and presses Find a rival on one visit in `WEEK_ODDS`. Nobody leaves for good.
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { LABELS } from "../../support/club.ts";
import { control, offers } from "../../support/driver.ts";
import { isOver, matchIdOf, textOf } from "../../support/messages.ts";
import { seededRandom } from "../../support/random.ts";
import { openBoard } from "./open-board.ts";

const SEEDS = Number(process.env.WEEK_SEEDS ?? 1);
const ODDS = Number(process.env.WEEK_ODDS ?? 6);
/** Hours from UTC: New York, Berlin and Tokyo. */
const ZONES = [-5, 1, 9];
/** Each visit falls anywhere in the three hours from these, by the member's own clock. */
const VISITS = [7, 12, 19];
const WEEK = 7 * DAY;
/** They carry on afterwards, but only the presses of the first week count. */
const DAYS = 14;

function visitsOf(members, { below }) {
  const days = Array.from({ length: DAYS }, (_, day) => day * DAY);
  return members
    .flatMap((member, n) =>
      days
        .filter(() => below(7) > 0)
        .flatMap((day) =>
          VISITS.map((hour) => {
            const utc = (hour - ZONES[n % ZONES.length] + 24) % 24;
            return { member, at: day + utc * HOUR + below(180) * MINUTE };
          }),
        ),
    )
    .sort((a, b) => a.at - b.at);
}

/** Nothing here looks at the store. */
async function playWeek(seed) {
  const { clock, discord, click, wait, find, pingMe, ...club } = await openBoard();
  const random = seededRandom(seed);
  const { below, pick } = random;
  const members = [..."ABCDEF"].map((letter) => club.member(`Member${letter}`));
  const books = new Map(members.map(({ id }) => [id, { unread: [], invites: 0, calls: 0 }]));
  const [presses, finished] = [[], new Map()];
  const monday = Math.ceil(clock.now() / DAY) * DAY;

  function noteResult(message) {
    const id = offers(message, "rematch") && control(message, "rematch").split(":")[2];
    const playedOut = / wins/.test(textOf(message)) && !/out of time/.test(textOf(message));
    if (id && playedOut && !finished.has(id)) finished.set(id, clock.now());
  }
  discord.on("messageUpdate", noteResult);
  discord.on("messageCreate", (message) => {
    for (const book of message.pinged.map((id) => books.get(id))) {
      book.unread.push(message);
      if (clock.now() < monday + WEEK) book[offers(message, "accept") ? "invites" : "calls"] += 1;
    }
    noteResult(message);
  });

  async function takeTurn(member, board) {
    const done = new RegExp(`${member.name} has (sealed 5|thrown)`);
    const asks = () => !board.deleted && board.components.length > 0 && !isOver(board);
    while (asks() && textOf(board).includes(member.name) && !done.test(textOf(board)))
      await click(member, board, pick(Object.values(LABELS)));
  }

  async function press(member, book) {
    const answer = await find(member);
    const refused = answer.ephemeralFor !== null;
    // One who is told that their challenge still waits shares its fate. Any other refusal is a failure.
    const waiting = /already have that challenge/.test(textOf(answer)) ? book.waiting : null;
    const id = refused ? waiting : matchIdOf(answer);
    presses.push({ id, at: clock.now() });
    if (offers(answer, "accept")) book.waiting = id;
    else if (!refused) await takeTurn(member, answer);
  }

  for (const member of members.slice(0, 3)) await pingMe(member);
  for (const { member, at } of visitsOf(members, random)) {
    // The bot acts only when the clock is moved, and calls come in the minutes after a visit.
    for (const most of [2 * MINUTE, 3 * MINUTE, 5 * MINUTE, DAY])
      await wait(Math.max(0, Math.min(most, monday + at - clock.now())));
    const book = books.get(member.id);
    for (const message of book.unread.splice(0).filter(({ deleted }) => !deleted)) {
      if (offers(message, "accept") && below(2) === 0) await click(member, message, "Accept");
      await takeTurn(member, message);
    }
    if (below(ODDS) === 0) await wait(10 * SECOND).then(() => press(member, book));
  }
  const hours = presses
    .filter(({ at }) => at < monday + WEEK)
    .map(({ id, at }) => ((finished.get(id) ?? Infinity) - at) / HOUR);
  return { hours, books: [...books.values()] };
}

test(
  "in a server of six, nine in ten presses of Find a rival end in a finished duel",
  async () => {
    const weeks = [];
    for (let seed = 1; seed <= SEEDS; seed++) weeks.push(await playWeek(seed));
    const hours = weeks.flatMap((week) => week.hours).sort((a, b) => a - b);
    const [pinged, others] = [0, 3].map((n) => weeks.flatMap(({ books }) => books.slice(n, n + 3)));
    const mean = (books, kind) => books.reduce((sum, book) => sum + book[kind], 0) / books.length;
    const finished = hours.filter(Number.isFinite).length;
    if (process.env.WEEK_SEEDS) {
      console.table({
        presses: hours.length,
        finished,
        "median hours": hours[Math.floor(hours.length / 2)],
        "invitations, with Ping me": mean(pinged, "invites"),
        "most invitations": Math.max(...pinged.map(({ invites }) => invites)),
        "calls, with Ping me": mean(pinged, "calls"),
        "calls, without": mean(others, "calls"),
      });
    }
    expect(hours.length).toBeGreaterThan(5 * SEEDS);
    expect(finished / hours.length).toBeGreaterThanOrEqual(0.9);
    expect(mean(pinged, "invites")).toBeGreaterThan(0);
    expect(mean(others, "invites")).toBe(0);
  },
  30_000 * SEEDS,
);
