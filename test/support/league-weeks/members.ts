import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { LABELS } from "../club.ts";
import { offers } from "../driver.ts";
import { labelsOf, publicMessages, textOf } from "../messages.ts";

/** Hours from UTC: New York, Berlin and Tokyo. */
const ZONES = [-5, 1, 9];
/** Each visit falls anywhere in the two hours from these, by the member's own clock. */
const HABITS = [[19], [7, 12, 19], [7, 10, 13, 16, 19, 21]];
const FOUNDERS = 15;
/** So often, one member vanishes, one leaves and two join. */
const TURNOVER_WEEKS = 3;
export const WEEK = 7 * DAY;

/** The first is the staller, whose zone and habit change with the seed. */
export function membersOf(club, { below }, seed, start, weeks) {
  const members = [];
  const add = (from) => {
    const n = members.length + seed;
    const name = `Pl${members.length}`;
    const [zone, hours] = [ZONES[Math.floor(n / 3) % 3], HABITS[n % 3]];
    const stalls = members.length === 0;
    members.push({ user: club.member(name), name, zone, hours, from, stalls, unread: [] });
  };
  for (let n = 0; n < FOUNDERS; n++) add(start - DAY);
  for (let week = 0; week < weeks; week += TURNOVER_WEEKS) {
    const someTime = () => start + week * WEEK + below(5 * 24) * HOUR;
    for (const how of ["vanishesAt", "leavesAt"]) {
      const staying = members.filter((each) => stays(each) && !each.stalls);
      staying[below(staying.length)][how] = someTime();
    }
    for (const _ of [1, 2]) add(someTime());
  }
  return members;
}

export const stays = ({ vanishesAt, leavesAt }) => !vanishesAt && !leavesAt;

/** Each skips one day in seven, at random. */
export function visitsOf(members, { below }, start, end) {
  const visits = [];
  for (let day = Math.floor(start / DAY - 1) * DAY; day < end + DAY; day += DAY)
    for (const member of members.filter(() => below(7) > 0))
      for (const hour of member.hours)
        visits.push({ member, at: day + (hour - member.zone) * HOUR + below(120) * MINUTE });
  return visits
    .filter(({ at }) => at >= start && at < end)
    .filter(({ member, at }) => at >= member.from && at < (member.vanishesAt ?? end))
    .sort((a, b) => a.at - b.at);
}

/** The live scoreboard's figures, "AD" being above 40. */
function isBehind({ name }, board) {
  const rows = [...textOf(board).matchAll(/^## ` +(\w+) ` (\w+)/gm)];
  const figureOf = (own) =>
    Number(rows.find((row) => (row[2] === name) === own)[1].replace("AD", "50"));
  return figureOf(true) < figureOf(false);
}

/** What members do. They read their pings and the channel, and nothing else. */
export function habitsIn({ channel, clock, click, discord }, { below, pick }, members, witness) {
  discord.on("messageCreate", (message) => {
    for (const { user, unread } of members)
      if (message.pinged.includes(user.id)) unread.push(message);
  });
  const newestWith = (label) =>
    publicMessages(channel).findLast((each) => labelsOf(each).includes(label));

  /** Behind, the staller either walks away, or drags it out towards the lot by waiting for each reminder. */
  function stallsOn(member, board, reminded) {
    if (!member.stalls || !isBehind(member, board)) return false;
    const fixture = witness.fixtureOn(board);
    fixture.stalling ??= below(2) === 0 ? "walks away" : "drags";
    return fixture.stalling === "walks away" || !reminded;
  }

  async function answer(member, board) {
    const reminded = board.content.includes("a reminder");
    const live = () => !board.deleted && offers(board, "slow-throw");
    const done = () => textOf(board).includes(`${member.name} has sealed 5`);
    while (live() && !done() && !stallsOn(member, board, reminded)) {
      witness.fixtureOn(board).threw.add(member.name);
      await click(member.user, board, pick(Object.values(LABELS)));
    }
  }

  async function join(member) {
    await click(member.user, newestWith("Join"), "Join");
    member.joined = true;
  }

  async function leave(member) {
    const { message } = await click(member.user, newestWith("Leave"), "Leave");
    if (labelsOf(message).includes("Confirm")) await click(member.user, message, "Confirm");
    member.left = true;
    witness.left(member.name);
  }

  async function visit(member) {
    if (member.left) return;
    if (!member.joined) return join(member);
    if (clock.now() >= (member.leavesAt ?? Infinity)) return leave(member);
    for (const message of member.unread.splice(0)) await answer(member, message);
  }
  return { join, visit };
}
