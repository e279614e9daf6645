import fc from "fast-check";
import { expect, test } from "vitest";
import { PARTS } from "../../src/core/features.ts";
import { actionIn } from "../../src/discord/button-id.ts";
import { onNeverMind } from "../../src/discord/controls.ts";
import { resignAction, startAnewAction, throwAction } from "../../src/features/matches/buttons.ts";
import { LEVELS } from "../../src/game/opponents/levels.ts";
import { FORMAT_NAMES } from "../../src/game/rules/format.ts";
import { MOVES } from "../../src/game/rules/move.ts";

const ACTIONS = { throw: throwAction, resign: resignAction, "start-anew": startAnewAction };
const HANDLERS = [onNeverMind, ...PARTS.buttons];

const writeButtonId = (action, fields) => ACTIONS[action].id(fields);

function readButtonId(text) {
  const action = actionIn(text);
  const fields = HANDLERS.find(({ name }) => name === action)?.read(text);
  return fields ? { action, fields } : null;
}

test("no two features claim one action, command or table", () => {
  for (const parts of [HANDLERS, PARTS.offered.commands, PARTS.tables]) {
    const names = parts.map(({ admin, name }) => `${admin} ${name}`);
    expect(names).toEqual([...new Set(names)]);
  }
});

const match = fc.stringMatching(/^[\w-]{12}$/);
const id = (action, fields) =>
  fc.record({ action: fc.constant(action), fields: fc.record(fields) });
const ids = fc.oneof(
  id("throw", { match, round: fc.integer({ min: 1, max: 5001 }), move: fc.constantFrom(...MOVES) }),
  id("resign", { match }),

  id("start-anew", {
    match,
    round: fc.integer({ min: 1, max: 5000 }),
    format: fc.constantFrom(...FORMAT_NAMES),
    level: fc.constantFrom(...LEVELS),
    private: fc.boolean(),
  }),
);

test("an id reads back as it was written, within Discord's 100 characters", () => {
  const property = fc.property(ids, (button) => {
    const text = writeButtonId(button.action, button.fields);
    expect(text.length).toBeLessThanOrEqual(100);
    expect(readButtonId(text)).toEqual(button);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("an edited id is refused, or is exactly how another id is written", () => {
  const property = fc.property(
    ids,
    fc.nat(50),
    fc.nat(3),
    fc.string(),
    (button, at, cut, extra) => {
      const text = writeButtonId(button.action, button.fields);
      const edited = text.slice(0, at) + extra + text.slice(at + cut);
      const read = readButtonId(edited);
      return read === null || writeButtonId(read.action, read.fields) === edited;
    },
  );
  fc.assert(property, { seed: 2, numRuns: 2000 });
});

test.each([
  ["rps:throw:m:12:paper", { match: "m", round: 12, move: "paper" }],
  ["rps:slow-throw:m:7:2:paper", { match: "m", first: 7, second: 2, move: "paper" }],
  ["rps:seal:c:0:rock", { challenge: "c", sealed: 0, move: "rock" }],
  ["rps:ahead:c", { challenge: "c" }],
  ["rps:resign:m", { match: "m" }],
  ["rps:confirm-resign:m", { match: "m" }],
  ["rps:never-mind", {}],
  ...["rematch", "call-off", "record", "reopen"].map((action) => [
    `rps:${action}:m`,
    { match: "m" },
  ]),
  ...["accept", "decline", "withdraw"].map((action) => [`rps:${action}:c`, { challenge: "c" }]),
  ...["join", "leave", "start", "cancel", "ready", "confirm-leave", "confirm-cancel"].map(
    (action) => [`rps:${action}:t`, { tournament: "t" }],
  ),
  ...["export", "erase", "confirm-erase", "block", "unblock", "unblock-all"].map((action) => [
    `rps:${action}`,
    {},
  ]),
  ...["hide", "refuse-challenges"].map((action) => [`rps:${action}:true`, { on: true }]),
  ["rps:standings:solo:2:3:next", { ranking: "solo", season: 2, page: 3, key: "next" }],
  ["rps:end-season:2", { season: 2 }],
  ["rps:resume:m:true", { match: "m", private: true }],
  [
    "rps:start-anew:m:3:set:random:false",
    { match: "m", round: 3, format: "set", level: "random", private: false },
  ],
])("the posted button %s keeps its meaning", (text, fields) => {
  expect(readButtonId(text)).toEqual({ action: text.split(":")[1], fields });
});
