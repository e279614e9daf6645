import { expect, test } from "vitest";
import { allTied, LONGEST_TIE, reveal, stillTied } from "../../src/game/group/order.ts";
import { counter, MOVES } from "../../src/game/rules/move.ts";
import { seededRandom } from "../support/random.ts";

const SIZES = Array.from({ length: 24 }, (_, at) => at + 2);
const handsOf = (letters) =>
  [...letters].map((it) => MOVES.find(([first]) => first === it) ?? null);
const inJoiningOrder = (player) => player;

/** `handOf` and `lotOf` take a player and a round. */
function playOut(size, handOf, lotOf) {
  let [order, rounds] = [allTied(size), 0];
  while (stillTied(order).length > 0) {
    rounds += 1;
    expect(rounds).toBeLessThanOrEqual(size * LONGEST_TIE);
    const hands = Array.from({ length: size }, (_, player) => handOf(player, rounds));
    order = reveal(order, rounds, hands, (player) => lotOf(player, rounds));
  }
  return { places: order.flatMap(({ players }) => players), rounds, order };
}

/** The same game each time it is asked: hands with `away` per cent of absences, and lots. */
function script(seed, away) {
  const random = seededRandom(seed);
  const remembered = (make) => {
    const made = new Map();
    return (player, round) => {
      const key = `${player} ${round}`;
      if (!made.has(key)) made.set(key, make());
      return made.get(key);
    };
  };
  return {
    hand: remembered(() => (random.below(100) < away ? null : random.pick(MOVES))),
    lot: remembered(() => random.below(2 ** 40)),
  };
}

test.each([
  ["rp", "1 0"],
  ["srss", "1 023"],
  ["rrrpps", "5 34 012"],
  ["rpsrp", "2 14 03"],
  ["rsppp", "0 1 234"],
  ["ppp", "012"],
  ["rpsrps", "012345"],
  ["-r", "1 0"],
  ["-s-p", "1 3 0 2"],
])("%s splits as %s", (letters, places) => {
  const order = reveal(allTied(letters.length), 1, handsOf(letters), inJoiningOrder);
  expect(order.map(({ players }) => players.join("")).join(" ")).toBe(places);
});

test("a tie that survives ten rounds is settled by lot, and says so", () => {
  const { places, rounds, order } = playOut(
    3,
    () => "rock",
    (player) => -player,
  );
  expect([places, rounds]).toEqual([[2, 1, 0], 10]);
  expect(order.map(({ byLot }) => byLot)).toEqual([true, true, true]);
});

test("any group ends with a full order, whoever is absent", () => {
  for (const size of SIZES) {
    for (const away of [0, 5, 30, 70, 100]) {
      const { hand, lot } = script(`${size} ${away}`, away);
      const { places } = playOut(size, hand, lot);
      expect(places.toSorted((a, b) => a - b)).toEqual([...Array(size).keys()]);
    }
  }
});

test("the same people with the same throws get the same places, in whatever order they joined", () => {
  for (const size of SIZES) {
    for (const away of [0, 20, 60]) {
      const { hand, lot } = script(`joining ${size} ${away}`, away);
      const who = [...Array(size).keys()].sort((a, b) => lot(a, 0) - lot(b, 0));
      const shuffled = playOut(
        size,
        (at, round) => hand(who[at], round),
        (at, round) => lot(who[at], round),
      );
      expect(shuffled.places.map((at) => who[at])).toEqual(playOut(size, hand, lot).places);
    }
  }
});

test("no hand is favoured: with rock for paper, paper for scissors and so on, the places are the same", () => {
  for (const size of SIZES) {
    for (const away of [0, 20, 60]) {
      const { hand, lot } = script(`hands ${size} ${away}`, away);
      const turned = (player, round) => hand(player, round) && counter(hand(player, round));
      expect(playOut(size, turned, lot).places).toEqual(playOut(size, hand, lot).places);
    }
  }
});

test.each([
  [3, 3.0],
  [5, 3.6],
  [10, 5.1],
  [25, 7.0],
])("%i players at random take about %f rounds", (size, mean) => {
  const { pick, below } = seededRandom(size);
  let total = 0;
  for (let game = 0; game < 300; game++)
    total += playOut(
      size,
      () => pick(MOVES),
      () => below(2 ** 40),
    ).rounds;
  expect(Math.abs(total / 300 - mean)).toBeLessThan(0.4);
});
