import { expect } from "vitest";
import { rowsOf } from "../messages.ts";

// Reads a league's table as a member would, and works it out again from the boards.

/** Each box's rows, from the top. */
export function boxesOn(table) {
  const boxes = [];
  for (const line of rowsOf(table)) {
    const [, place, wins, losses, points, name] = /^(\d) (\d)-(\d) (\S+) .*?(Pl\w+)/.exec(line);
    if (place === "1") boxes.push([]);
    const figures = [wins, losses, points.replace("−", "-")].map(Number);
    boxes.at(-1).push({ name, figures, line });
  }
  return boxes;
}

/** A fixture with no board is lost by whoever left first, if anyone has. */
function resultOf({ fixtures, left }, name, rival) {
  const fixture = fixtures.find(({ names }) => names.includes(name) && names.includes(rival));
  const leaver = left.find((each) => each === name || each === rival);
  const walkover = !fixture && leaver && (leaver === name ? rival : name);
  const { winner = walkover, points } = fixture?.result ?? {};
  const margin = winner && points ? points[name] - points[rival] : 0;
  return { rival, won: winner === name, lost: winner === rival, margin };
}

export function expectSumOfFixtures(week) {
  const boxes = boxesOn(week.table);
  expect(boxes.length).toBeGreaterThan(0);
  for (const box of boxes) {
    const names = box.map(({ name }) => name);
    const resultsOf = (name) =>
      names.filter((each) => each !== name).map((rival) => resultOf(week, name, rival));
    const beaten = (name) => resultsOf(name).filter(({ won }) => won);
    const sums = names.map((name) => [
      beaten(name).length,
      resultsOf(name).filter(({ lost }) => lost).length,
      resultsOf(name).reduce((sum, { margin }) => sum + margin, 0),
    ]);
    expect(box.map(({ figures }) => figures)).toEqual(sums);

    const tier = (name) => (week.left.includes(name) ? 0 : 10) + beaten(name).length;
    const merits = names.map((name, at) => {
      const between = beaten(name).filter(({ rival }) => tier(rival) === tier(name)).length;
      return tier(name) * 10_000 + between * 1000 + sums[at][2];
    });
    expect(merits).toEqual(merits.toSorted((a, b) => b - a));
  }
}

/** Returns how many winners it found. The marks of those who moved must be true too. */
export function expectWinnersToRise(week, next) {
  const [before, after] = [boxesOn(week.table), boxesOn(next.table)];
  const boxOf = (boxes, name) => boxes.findIndex((box) => box.some((row) => row.name === name));
  const winners = before
    .map(([first], box) => ({ ...first, box }))
    .filter(({ name, figures: [wins] }) => wins > 0 && !week.gone.includes(name))
    .filter(({ name }) => week.fixtures.some(({ threw }) => threw.has(name)));
  for (const { name, box } of winners) {
    expect(boxOf(after, name), name).toBeGreaterThanOrEqual(0);
    expect(boxOf(after, name), name).toBeLessThanOrEqual(Math.max(0, box - 1));
  }
  for (const { name, line } of after.flat().filter((row) => !next.left.includes(row.name))) {
    const [from, to] = [boxOf(before, name), boxOf(after, name)];
    const mark = from < 0 ? "🆕" : from > to ? "🔼" : from < to ? "🔽" : undefined;
    expect(/🆕|🔼|🔽/u.exec(line)?.[0], name).toBe(mark);
  }
  return winners.length;
}
