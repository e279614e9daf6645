import { expect, test } from "vitest";
import { drawnWhole } from "../../src/discord/long-text.ts";
import { MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { expectDrawnWhole } from "../support/markup.ts";
import { textOf } from "../support/messages.ts";
import { openLobby } from "../support/tournament.ts";

const crowdOf = ({ member }, length, name) => Array.from({ length }, (_, n) => member(name(n)));

/** Everything that the bot has sent, though it has since been edited or deleted. */
function expectAllDrawnWhole({ discord }) {
  const sent = discord.requests
    .map(({ body }) => body?.data ?? body)
    .filter((body) => body?.embeds);
  for (const { content = "", embeds } of sent.slice(-30)) expectDrawnWhole({ content, embeds });
}

const NAMES = {
  "three emoji": (n) => `🔥${n}🎾x⭐`,
  "little but emoji": (n) => `${n}${"😀a".repeat(12)}`,
};

test.each(Object.keys(NAMES))("a cup of 64 whose names have %s is drawn whole", async (kind) => {
  const club = await openClub();
  const { click, wait } = club;
  const crowd = crowdOf(club, 64, NAMES[kind]);
  const { bracket, calls } = await openLobby(club, crowd, { at: "2 hours" });
  expect(bracket.embeds.length).toBeGreaterThan(1);
  expect(textOf(bracket).split("64 of 64")[1].match(/\d+/g)).toHaveLength(64);

  await wait(110 * MINUTE);
  expect(club.channel.messages.at(-1).pinged).toHaveLength(64);
  for (const user of crowd) await click(user, bracket, "Check in");
  await wait(10 * MINUTE);
  expect(calls()[0].pinged).toHaveLength(64);
  await wait(5 * MINUTE);
  expect(textOf(bracket).match(/neither came/g)).toHaveLength(32);
  expect(bracket.embeds.findIndex(({ image }) => image)).toBe(bracket.embeds.length - 1);
  expectAllDrawnWhole(club);
});

test("an arena of 100, its start, the standings and stats are drawn whole", async () => {
  const club = await openClub();
  const { mod, channel, rps, click, wait, beat } = club;
  const crowd = crowdOf(club, 100, NAMES["little but emoji"]);
  const table = (await rps(mod, "tournament", { style: "arena" })).message;
  for (const user of crowd) await click(user, table, "Join");
  await click(mod, table, "Start");
  await wait(SECOND);
  expect(channel.messages.at(-1).pinged).toHaveLength(80);
  expectAllDrawnWhole(club);

  const [ace, ...rivals] = crowd.slice(0, 12);
  for (const rival of rivals) await beat(ace, rival, { format: "point", stakes: "😀a".repeat(33) });
  for (const command of ["standings", "stats"]) expectDrawnWhole((await rps(ace, command)).message);
});

test("a long embed keeps its head first, its foot last, its headings and its small print", () => {
  const names = Array.from({ length: 100 }, (_, n) => `🔥${n}`).join(", ");
  const rounds = Array.from({ length: 60 }, (_, n) => `**Round**\n🎾 ${n}\n-# why`).join("\n");
  const [title, footer, color] = ["Cup", { text: "Legend" }, 1];
  const parts = drawnWhole({ title, footer, color, description: `-# ${names}\n${rounds}` });

  expect(parts.filter((part) => part.title)).toEqual([parts[0]]);
  expect(parts.filter((part) => part.footer)).toEqual([parts.at(-1)]);
  expect(parts.map((part) => part.color)).toEqual(parts.map(() => color));
  for (const { description } of parts) expect(description).toMatch(/^(-# 🔥|\*\*Round)/);
  const joined = parts.map(({ description }) => description).join("\n");
  expect(joined.replace(",\n-# ", ", ")).toBe(`-# ${names}\n${rounds}`);
});
