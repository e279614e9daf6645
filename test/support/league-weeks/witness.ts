import { offers } from "../driver.ts";
import { matchIdOf, textOf } from "../messages.ts";

/** How a finished board says that it ended, if not by play. */
const ENDINGS = {
  time: /ran out of time|Neither player threw/,
  lot: /by lot/,
  resigned: /resigned/,
  other: /No result/,
};

function resultOn(board) {
  const text = textOf(board);
  const rows = [...text.matchAll(/^` +(\d+) ` \**(\w+)\**(?: · (\d+))?/gm)];
  if (rows.length !== 2) return null;
  return {
    winner: /🏆 (\w+) wins/.exec(text)?.[1] ?? null,
    ending: Object.keys(ENDINGS).find((each) => ENDINGS[each].test(text)) ?? "played",
    points: Object.fromEntries(rows.map(([, points, name]) => [name, Number(points)])),
    ratings: rows.flatMap(([, , name, rating]) => (rating ? [[name, Number(rating)]] : [])),
  };
}

/** Notes each week's fixtures, pings and posts from the messages that members can see. */
export function newWitness({ discord, channel }, members) {
  const weeks = [];
  const ratings = new Map();
  const byId = new Map();
  const nameOf = (id) => members.find(({ user }) => user.id === id).name;

  function noteResult(message) {
    const result = !message.ephemeralFor && message.channel !== channel && resultOn(message);
    if (!result) return;
    const fixture = weeks
      .at(-1)
      .fixtures.find(({ names }) => names.every((name) => name in result.points));
    if (!fixture.result) for (const [name, rating] of result.ratings) ratings.set(name, rating);
    fixture.result = result;
  }

  discord.on("messageUpdate", noteResult);
  discord.on("messageCreate", (message) => {
    const week = weeks.at(-1);
    if (!week || message.ephemeralFor) return;
    if (message.channel === channel) week.posts.push(message);
    week.pings.push(...message.pinged.map(nameOf));
    if (offers(message, "slow-throw") && !byId.has(matchIdOf(message))) {
      const fixture = { names: message.pinged.map(nameOf), threw: new Set() };
      byId.set(matchIdOf(message), fixture);
      week.fixtures.push(fixture);
    }
    if (offers(message, "slow-throw"))
      byId.get(matchIdOf(message)).called = message.pinged.map(nameOf);
    noteResult(message);
  });

  return {
    weeks,
    ratings,
    /** Just before it starts, with the lobby that will become its table. */
    begin: (table) => weeks.push({ table, fixtures: [], pings: [], posts: [], left: [], gone: [] }),
    fixtureOn: (board) => byId.get(matchIdOf(board)),
    /** Once the week has closed, leaving changes only the next. */
    left(name) {
      const { table, left, gone } = weeks.at(-1);
      gone.push(name);
      if (table.components.length > 0) left.push(name);
    },
  };
}
