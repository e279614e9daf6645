import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MINUTE } from "../../../src/runtime/clock.ts";
import { expectDrawnWhole } from "../../support/markup.ts";
import { labelsOf, textOf } from "../../support/messages.ts";
import { seededRandom } from "../../support/random.ts";
import { LABELS, openGroup, pathsOn, placesOn, reasonsOn } from "./open-group.ts";

const ICONS = { r: "✊", p: "✋", s: "✌️", "-": "💤" };
const BEATS = { r: "s", p: "r", s: "p" };

/** What the board must say of a player whose last round was this one, with these others in the tie. */
function expectReason(reason, { round, hand, others }) {
  const count = (letter) => others.filter((each) => each === letter).length;
  const met = [..."rps"].filter(count);
  const said = reason.replace(`Round ${round}: `, "");
  if (hand === "-")
    return expect(said).toBe(`no throw in time${count("-") ? ", placed by lot" : ""}`);
  if (met.length === 0) return expect(said).toBe("ahead of those who did not throw");
  expect(reason).toMatch(`Round ${round}: `);
  expect(said.match(/✊|✋|✌/g)).toHaveLength(met.length);
  for (const other of met) {
    const won = BEATS[hand] === other ? "beat" : "lost to";
    const how = met.length === 2 && count(other) > 1 ? "rarer than" : won;
    const times = count(other) > 1 ? `×${count(other)}` : "";
    expect(said).toMatch(new RegExp(`${how} [^,]*${ICONS[other]}${times}(?![×\\d])`));
  }
}

test.each(Array.from({ length: 24 }, (_, at) => at + 2))(
  "each of %i players can read what settled their place",
  async (size) => {
    const { players, board, throws, reveal, wait } = await openGroup(size, { stakes: "lunch" });
    const { pick, below } = seededRandom(`places ${size}`);
    const [last, paths] = [new Map(), new Map(players.map(({ name }) => [name, []]))];
    let ties = [players.map(({ name }) => name)];
    for (let round = 1; ties.length > 0; round++) {
      const hands = new Map(
        ties.flat().map((name) => [name, round > 1 && below(6) === 0 ? "-" : pick([..."rps"])]),
      );
      for (const tie of ties)
        for (const name of tie) {
          const others = tie.filter((each) => each !== name).map((each) => hands.get(each));
          last.set(name, { round, hand: hands.get(name), others });
          const counts = [..."rps"].map(
            (it) => tie.filter((each) => hands.get(each) === it).length,
          );
          const level = new Set(counts).size === 1 || counts.includes(tie.length);
          if (!level || [hands.get(name), ...others].includes("-"))
            paths.get(name).push(last.get(name));
        }
      await throws(players.map(({ name }) => hands.get(name) ?? "-"));
      if (round === 1) await reveal();
      else if ([...hands.values()].includes("-")) await wait(MINUTE);
      expectDrawnWhole(board);
      ties = placesOn(board)
        .map((line) => line.match(/[A-Z]\w+/g))
        .filter((names) => names.length > 1);
    }

    const reasons = reasonsOn(board);
    expect(reasons).toHaveLength(size);
    for (const [at, line] of placesOn(board).entries()) {
      const [place, icon, name] = line.split(" ");
      expect([place, icon]).toEqual([String(at + 1), ICONS[last.get(name).hand]]);
      expectReason(reasons[at], last.get(name));
    }
    // Whatever a place does not say of its path, one above it with the same hands so far has said.
    const said = new Set();
    for (const [line, ...under] of pathsOn(board)) {
      const [, hands, name] = line.split(" ");
      const path = paths.get(name);
      expect(hands).toBe(path.map(({ hand }) => ICONS[hand]).join(""));
      for (const each of under) said.add(each.match(/\d+/)[0]);
      for (const { round } of path) expect(said).toContain(String(round));
      if (size <= 6) expect(under).toHaveLength(path.length);
    }
  },
);

test("a second who lost their last round is seen to have won an earlier one", async () => {
  const { board, throws, reveal } = await openGroup(5);
  await throws("rrsss");
  await reveal();
  await throws("prppp");
  await throws("--rss");
  await throws("---sp");
  expect(pathsOn(board)).toEqual([
    ["1 ✊✋ Ann", "Round 1: beat ✌️×3", "Round 2: beat ✊"],
    ["2 ✊✊ Bob", "Round 1: beat ✌️×3", "Round 2: lost to ✋"],
    ["3 ✌️✊ P3", "Round 1: lost to ✊×2", "Round 3: beat ✌️×2"],
    ["4 ✌️✌️✌️ P4", "Round 1: lost to ✊×2", "Round 3: lost to ✊", "Round 4: beat ✋"],
    ["5 ✌️✌️✋ P5", "Round 1: lost to ✊×2", "Round 3: lost to ✊", "Round 4: lost to ✌️"],
  ]);
});

test("the longest paths fit: 25 with long names, who part one at a time", async () => {
  const { member, board, click, reveal } = await openGroup(2, { stakes: "*".repeat(100) });
  const players = Array.from({ length: 25 }, (_, at) => member(`${at + 10}${"_".repeat(30)}`));
  for (let first = 0; first < 24; first++) {
    for (const [at, player] of players.slice(first).entries())
      await click(player, board, at === 0 ? LABELS.r : LABELS.s);
    if (first === 0) await reveal();
    expectDrawnWhole(board);
  }
  expect(pathsOn(board).at(-1)[0]).toMatch(`25 ${"✌️".repeat(24)} 34`);
  expect(pathsOn(board).flat()).toHaveLength(25 + 48);
});

test("a lot after ten ties shows the hands, and says so", async () => {
  const { board, throws, reveal } = await openGroup(2);
  await throws("rr");
  await reveal();
  for (let round = 2; round <= 10; round++) await throws("pp");
  expect(placesOn(board).join()).toMatch(/^1 ✋ \w+ 🎲,2 ✋ \w+ 🎲$/);
  expect(reasonsOn(board)).toEqual(Array(2).fill("Round 10: tied 10 times, placed by lot"));
});

test.each(["😀", "*a", "_"])("25 players named with %s are all drawn", async (unit) => {
  const { member, board, click, reveal, wait } = await openGroup(2, { stakes: unit.repeat(50) });
  const names = Array.from({ length: 25 }, (_, at) => `${at + 10}${unit.repeat(15)}`);
  const players = names.map((name) => member(name));
  const expectEveryone = () => {
    expectDrawnWhole(board);
    for (const name of names) expect(textOf(board)).toContain(name.slice(0, 2));
  };
  for (const player of players) await click(player, board, LABELS.r);
  expectEveryone();
  await reveal();
  for (const [at, player] of players.slice(1).entries())
    await click(player, board, LABELS["rps"[at % 3]]);
  expectEveryone();
  await wait(MINUTE);
  expectEveryone();
  await wait(MINUTE);
  expectEveryone();
  expect(placesOn(board)).toHaveLength(25);
});

// Release 1.1.0 wrote both records, in one game: "srrrppp", "-r--rrs" and then "----ps-".
const RELEASED = JSON.parse(
  readFileSync(new URL("../../fixtures/groups-2.json", import.meta.url), "utf8"),
);

/** Puts a released record in the place of a new group, with that group's people and board. */
async function openReleased(record, options) {
  const group = await openGroup(7, { stakes: "lunch", ...options });
  await group.throws("srrrppp");
  await group.reveal();
  await group.throws("-r--rrs");
  await group.wait(MINUTE);
  const [{ id, host, stakes, players, copies, revision }] = group.store.all("group");
  const value = { ...record, id, host, stakes, players, copies, revision };
  await group.bot.stop();
  group.store.write(`group:${id}`, JSON.stringify({ value }));
  await group.start();
  return group;
}

test("a group that 1.1.0 stored in mid-round carries on, with every reason that it kept", async () => {
  const { board, throws } = await openReleased(RELEASED.midRound);
  await throws("-----s-");
  expect(pathsOn(board)[1]).toEqual(["2 ✊✌️ P6", "Round 2: beat ✌️", "Round 3: beat ✋"]);
  expect(placesOn(board).join()).toBe("1 Ann,2 ✌️ P6,3 ✋ P5,4 ✌️ P7,5 ✊ Bob,6 💤 P4 🎲,7 💤 P3 🎲");
  expect(reasonsOn(board)).toEqual([
    "Settled in an earlier round",
    "Round 3: beat ✋",
    "Round 3: lost to ✌️",
    "Round 2: lost to ✊×2",
    "Round 2: ahead of those who did not throw",
    "Round 2: no throw in time, placed by lot",
    "Round 2: no throw in time, placed by lot",
  ]);
});

test("a group that 1.1.0 finished can be drawn, and played again", async () => {
  const place = ({ discord }, players) => discord.groupDm(players);
  const { ann, board, click, wait } = await openReleased(RELEASED.finished, { place });
  // Out of the bot's reach, a board is redrawn by the next click.
  await wait(20 * MINUTE);
  await click(ann, board, "Rock");
  expect(reasonsOn(board)).toEqual([
    "Settled in an earlier round",
    "Round 3: beat ✋",
    "Round 3: lost to ✌️",
    ...Array(2).fill("Settled in an earlier round"),
    ...Array(2).fill("Settled in an earlier round, placed by lot"),
  ]);
  const next = (await click(ann, board, "Again")).message;
  expect([textOf(next).includes("lunch"), labelsOf(next)[0]]).toEqual([true, "Reveal"]);
});
