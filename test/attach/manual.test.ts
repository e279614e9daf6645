import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { openHostedClub } from "../support/host.ts";
import { isOver, textOf } from "../support/messages.ts";

const page = readFileSync(new URL("../../docs/library.md", import.meta.url), "utf8");

const AsyncFunction = (async () => {}).constructor;

/** Runs the first snippet under a heading, with `scope` in place of its imports. `value; // JSON` is checked. */
function run(heading, scope) {
  const [, code] = /```js\n(.*?)```/s.exec(page.slice(page.indexOf(`# ${heading}`)));
  const body = code
    .replace(/^import .*/gm, "")
    .replace(/^(.+); \/\/ (.+)/gm, "expect($1).toEqual($2);")
    .replace("// In your /bet:", "const interaction = await typed();");
  return new AsyncFunction("expect", ...Object.keys(scope), body)(expect, ...Object.values(scope));
}

async function openHost() {
  const club = await openHostedClub({ attach: false });
  const { ann, discord, channel, host } = club;
  const options = [{ type: 6, name: "rival", description: "Who" }];
  discord.seedCommand({ name: "mine", description: "The host's own", options });
  host.client.removeAllListeners("interactionCreate");
  host.client.options.allowedMentions = { parse: [] };
  await host.login();
  const opened = {
    ...club,
    client: host.client,
    async attach(_, given) {
      const rps = await club.attach(given);
      await rps.ready;
      return rps;
    },
    typed(values) {
      opened.answer = club.settle(discord.command(ann, channel, "mine", values));
      return new Promise((resolve) => host.client.once("interactionCreate", resolve));
    },
  };
  return opened;
}

test("the manual's game and rating", async () => {
  const club = await openHost();
  const { ann, bob, client, attach, typed, host, beat } = club;
  await run("Inside your own bot", { client, attach });
  await beat(ann, bob);
  await run("Show a rating", { rps: host.rps, interaction: await typed() });
  expect(textOf(await club.answer)).toMatch(/^Rating: \d+/);
  await run("Start a game", { rps: host.rps, interaction: await typed({ rival: bob }) });
  expect(textOf(await club.answer)).toContain(bob.id);
});

test("the manual's bet", async () => {
  const club = await openHost();
  const { ann, bob, client, attach, typed, press, point } = club;
  const calls = [];
  const note = (_, ...rest) => calls.push(rest);
  await run("Bet", { client, attach, typed, bank: { hold: note, settle: note } });
  const board = (await club.answer).message;
  await press(bob, board, "accept");
  while (!isOver(board)) await point(board, bob, ann);
  const players = [ann.id, bob.id];
  expect(calls).toEqual([
    [players, 100],
    [players, bob.id],
  ]);
});

test("the manual's options", async () => {
  const { client, attach, host } = await openHost();
  const offered = [];
  for (const heading of ["Reward a champion", "Restyle", "Leave features out"]) {
    await run(heading, { client, attach });
    const [{ name, options }] = host.rps.commands;
    offered.push([name, options.some((each) => each.name === "daily")]);
    await host.rps.close();
  }
  expect(offered).toEqual([
    ["rps", true],
    ["janken", true],
    ["rps", false],
  ]);
});

test.each(["RockPaperScissors", "scorePoints", "tennisFormat", "createOpponent"])(
  "the manual's %s",
  async (name) => {
    expect.hasAssertions();
    await run(`\`${name}`, { ...library });
  },
);
