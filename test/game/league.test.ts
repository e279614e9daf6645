import { expect, test } from "vitest";
import { cutBoxes, finishers, nextBoxes } from "../../src/game/league/boxes.ts";
import { boxOrder, championOf, winnerOf } from "../../src/game/league/order.ts";
import { meetingsOf, roundsFor } from "../../src/game/league/rounds.ts";
import { walkover } from "../../src/game/league/verdict.ts";
import { seededRandom } from "../support/random.ts";

const upTo = (length, from = 0) => Array.from({ length }, (_, at) => from + at);

const played = (winner, points) => ({ ...walkover(winner), points, threw: [true, true] });

/** "AB2" is a win for A over B, by four points to two. */
function boxOf(players, results, left = []) {
  const fixtures = results.split(" ").map(([winner, loser, points]) => ({
    seats: [players.indexOf(winner), players.indexOf(loser)],
    verdict: points ? played(0, [4, Number(points)]) : walkover(0),
  }));
  return { players: [...players], fixtures, left };
}

function randomBox(players, { below, pick }) {
  const away = players.map(() => below(6) === 0);
  const fixtures = meetingsOf(players.length).map(({ seats }) => {
    const missed = seats.map((seat) => away[seat]);
    const winner = missed.includes(true) ? missed.indexOf(false) : pick([0, 1, 0, 1, -1]);
    const points = [0, 1].map((side) => (side === winner ? 4 : below(3)));
    const verdict = winner < 0 ? walkover(null) : played(winner, points);
    return { seats, verdict: { ...verdict, missed, threw: missed.map((each) => !each) } };
  });
  return { players, fixtures, left: upTo(players.length).filter(() => below(12) === 0), away };
}

test("any field is cut, in order, into the fewest boxes of three to six, as even as can be", () => {
  for (const count of upTo(58, 3)) {
    const boxes = cutBoxes(upTo(count));
    const sizes = boxes.map(({ length }) => length);
    expect(boxes.flat()).toEqual(upTo(count));
    expect(boxes).toHaveLength(Math.ceil(count / 6));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(3, Math.max(...sizes) - 1));
    expect(Math.max(...sizes)).toBeLessThanOrEqual(6);
  }
});

test.each([
  [3, 3],
  [4, 3],
  [5, 5],
  [6, 5],
])("in a box of %i, everyone meets everyone in %i rounds, the top two last", (size, rounds) => {
  const meetings = meetingsOf(size);
  const pairs = upTo(size).flatMap((second) => upTo(second).map((first) => [first, second]));
  expect(meetings.map(({ seats }) => seats).sort()).toEqual(pairs.sort());
  expect(roundsFor(size)).toBe(rounds);
  for (const round of upTo(rounds)) {
    const seats = meetings.filter((each) => each.round === round).flatMap((each) => each.seats);
    expect([seats.length, new Set(seats).size]).toEqual(upTo(2).fill(size - (size % 2)));
  }
  expect(meetings).toContainEqual({ round: rounds - 1, seats: [0, 1] });
});

test.each([
  ["CA0 CB0 BA0", "ABC", [], "C wins B wins A null"],
  ["BA2 AC0 AD0 BC2 DB0 CD2", "ABCD", [], "B between A wins C between D null"],
  ["AB2 BC1 CA0", "ABC", [], "B seed C points A null"],
  ["AB2 BC2 CA2", "ABC", [], "A seed B seed C null"],
  ["AB2 BC2 CA0", "ABC", [], "C points B points A null"],
  ["AB0 AC0 CB2", "ABC", [0], "C wins B left A null"],
])("after %s, each place has its reason", (results, players, left, expected) => {
  const rows = boxOrder(boxOf(players, results, left));
  expect(rows.map(({ player, ahead }) => `${player} ${ahead}`).join(" ")).toBe(expected);
});

test("any box adds up, and the reason given is the first that parts two rows", () => {
  const random = seededRandom("order");
  const reasons = new Set();
  for (const _ of upTo(500)) {
    const box = randomBox(upTo(3 + random.below(4)), random);
    const rows = boxOrder(box);
    const decided = box.fixtures.filter(({ verdict }) => verdict.winner !== null);
    const sum = (key) => rows.reduce((total, row) => total + row[key], 0);
    expect([sum("wins"), sum("losses"), sum("points")]).toEqual([
      decided.length,
      decided.length,
      0,
    ]);
    const figures = (row) => {
      const level = rows.filter(({ wins, left }) => wins === row.wins && left === row.left);
      const between = decided.filter(
        ({ seats, verdict }) =>
          seats[verdict.winner] === row.seat &&
          level.some(({ seat }) => seat === seats[1 - verdict.winner]),
      );
      return [row.left ? 0 : 1, row.wins, between.length, row.points, -row.seat];
    };
    for (const [at, below] of rows.slice(1).entries()) {
      const [own, theirs] = [figures(rows[at]), figures(below)];
      const first = own.findIndex((figure, place) => figure !== theirs[place]);
      expect(own[first]).toBeGreaterThan(theirs[first]);
      expect(rows[at].ahead).toBe(["left", "wins", "between", "points", "seed"][first]);
      reasons.add(rows[at].ahead);
    }
  }
  expect(reasons.size).toBe(5);
});

test("a champion tops the first box, and has won a fixture in which both threw", () => {
  expect(championOf([boxOf("ABC", "BA BC2"), boxOf("DEF", "DE0 DF0")])).toBe("B");
  expect(championOf([boxOf("ABC", "BA BC AC2"), boxOf("DEF", "DE0 DF0")])).toBeNull();
  expect(championOf([boxOf("ABC", "BA0 BC0", [1])])).toBeNull();
  expect(championOf([])).toBeNull();
});

test("a winner changes places with the last of the box above", () => {
  const last = finishers([boxOf("ABCD", "AB0 AC0 BC0 CD0"), boxOf("EFG", "GE0 GF0 EF0")]);
  const order = last.map(({ player }) => player);
  expect(nextBoxes(order, last).map((box) => box.join(""))).toEqual(["ABCG", "DEF"]);
});

test("week after week, every winner rises, the absent go, and nobody else is lost", () => {
  for (const seed of upTo(40)) {
    const random = seededRandom(seed);
    let [boxes, joined] = [cutBoxes(upTo(3 + random.below(45))), 100];
    for (const _ of upTo(8)) {
      const week = boxes.map((players) => randomBox(players, random));
      const last = finishers(week);
      const staying = week.flatMap(({ players, away, left }) =>
        players.filter((_, seat) => !away[seat] && !left.includes(seat)),
      );
      const newcomers = upTo(3 + random.below(8), joined);
      joined += newcomers.length;
      boxes = nextBoxes([...last.map(({ player }) => player), ...newcomers], last);
      expect(boxes.flat().sort()).toEqual([...staying, ...newcomers].sort());
      for (const [at, box] of week.entries()) {
        const winner = winnerOf(box);
        const now = boxes.findIndex((players) => players.includes(winner?.player));
        if (winner) expect(now).toBeLessThanOrEqual(Math.max(0, at - 1));
      }
    }
  }
});
