import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { catalogueFor, english, LANGUAGES } from "../../src/i18n/languages.ts";
import { HOUR, MINUTE } from "../../src/runtime/clock.ts";
import { openArena } from "../support/arena.ts";
import { buttonsOf, isOver, labelsOf, textOf } from "../support/messages.ts";

const features = await Promise.all(
  readdirSync(new URL("../../src/features", import.meta.url), { recursive: true })
    .flatMap((path) => path.match(/^([\w-]+).texts$/)?.[1] ?? [])
    .map(async (name) => [name, (await import(`../../src/features/${name}/texts/index.ts`)).texts]),
);

/** A language's shared texts, and each feature's under its name. */
const allTexts = (t) => ({
  ...t,
  ...Object.fromEntries(features.map(([name, texts]) => [name, texts(t)])),
});

test("a catalogue for a region is chosen before its language's", () => {
  const portugal = { ...LANGUAGES.get("pt"), code: "pt-PT" };
  const among = new Map([...LANGUAGES, ["pt-PT", portugal]]);
  const codes = ["pt-PT", "pt_pt.UTF-8", "pt-BR", "pt", "es-419", "zh-TW", "C"].map(
    (locale) => catalogueFor(locale, among).code,
  );
  expect(codes).toEqual(["pt-PT", "pt-PT", "pt", "pt", "es", "en", "en"]);
});

test("public messages follow the server, and private ones the member, all in one process", async () => {
  const { ann, discord, member, play, rps, click, wait, admin } = await openArena();
  const german = discord.addGuild({ name: "Verein", locale: "de" });
  const channel = german.addChannel({ name: "spiele" });
  const yuki = member("Yuki", { home: german, locale: "ja" });
  const olek = member("Olek", { home: german, locale: "pl", manager: true });

  const board = await play(yuki, {}, channel);
  expect(labelsOf(board).slice(0, 3)).toEqual(["Stein", "Papier", "Schere"]);
  expect(labelsOf(await play(ann))).toContain("Rock");
  expect(textOf(await rps(yuki, "move", { choice: "rock" }, channel))).toContain("グー");
  expect(textOf(board)).toContain("Stein");
  expect(textOf(await click(olek, board, "Stein"))).toContain("someone else's match");
  expect(labelsOf(await play(yuki, { private: true }, channel))).toContain("グー");

  await admin("settings", { language: "fr" }, olek, channel);
  const open = (await rps(yuki, "open", {}, channel)).message;
  await wait(5 * MINUTE);
  expect(textOf(open)).toContain(allTexts(catalogueFor("fr")).challenges.closed.lapsed);
  await admin("settings", { language: "auto" }, olek, channel);
  expect(labelsOf(await play(olek, {}, channel))).toContain("Stein");
});

/** Every payload, less the 12 random characters of each id, which can spell "NaN" by chance. */
const wordsSent = (discord) =>
  JSON.stringify(discord.requests.map(({ body }) => body)).replace(
    /("nonce":"|"custom_id":"rps:[a-z-]+:|match-)[\w-]{12}(?=[":.])/g,
    "$1",
  );

/** The names that are longest once escaped, and in UTF-16. */
const LONG_NAMES = [
  (n) => `${n}`.padEnd(32, "*"),
  (n) => `${"𠮷".repeat(30)}${n}`,
  (n) => `א${"\u{1d167}".repeat(29)}${n}`,
];

test.each([...LANGUAGES.keys()])(
  "every kind of message in %s is within Discord's limits",
  async (code) => {
    const t = allTexts(LANGUAGES.get(code));
    const arena = await openArena();
    const { discord, guild, channel, rps, play, click, wait } = arena;
    guild.locale = code;
    const crowd = Array.from({ length: 64 }, (_, n) =>
      arena.member(LONG_NAMES[n % 3](n), { locale: code, manager: true }),
    );
    const [a, b, c] = crowd;
    const throwAs = (user, board, move) => click(user, board, t.game.throws[move]);
    const confirm = async (user, asked) => click(user, (await asked).message, t.confirm);

    for (const [first, second] of [
      [a, b],
      [c, a],
    ]) {
      const board = await play(first, {
        opponent: second,
        format: "slam",
        stakes: "*".repeat(100),
      });
      await wait(2 * MINUTE);
      await click(second, board, t.challenges.accept);
      await play(first);
      while (!isOver(board))
        await Promise.all([throwAs(first, board, "paper"), throwAs(second, board, "rock")]);
    }
    const solo = await play(a, { format: "set", level: "easy" });
    await throwAs(a, solo, "rock");
    await rps(a, "score");
    await rps(a, "play", { level: "hard" });
    while (!isOver(solo)) await throwAs(a, solo, arena.throwTo("win", solo));
    await click(a, solo, t.matches.board.record);
    await click(a, solo, t.matches.board.rematch);
    await confirm(a, rps(a, "resign"));

    for (const [name, options] of [
      ["help"],
      ["score"],
      ["stats", { against: b }],
      ["standings"],
      ["standings", { table: "solo" }],
      ["open"],
    ]) {
      await rps(a, name, options);
    }
    const bracket = (await rps(a, "tournament", { name: "*".repeat(60), starts: 10_080 })).message;
    for (const user of crowd) await click(user, bracket, t.tournaments.join);
    await click(a, bracket, t.tournaments.start);
    for (const user of crowd) await click(user, bracket, t.tournaments.ready);
    await confirm(b, click(b, bracket, t.tournaments.leave));
    for (let step = 0; step < 7; step++) await wait(HOUR);
    expect(buttonsOf(bracket)).toEqual([]);

    await arena.admin("settings", { channel }, a);
    await confirm(a, arena.admin("season", {}, a));
    await confirm(c, click(c, (await rps(c, "privacy")).message, t.privacy.erase));
    expect(discord.refusals).toEqual([]);
    expect(wordsSent(discord)).not.toMatch(/undefined|NaN|\[object/);
  },
  60_000,
);

function textsOf(node, path = "") {
  if (typeof node === "string") return [[path, node]];
  if (typeof node !== "function")
    return Object.entries(node).flatMap(([key, child]) => textsOf(child, `${path}.${key}`));
  if (path.endsWith(".tally")) return [[path, node({ win: 75, loss: 76, draw: 77 })]];
  return [[path, node(81, 82, 83, 84)]];
}

test.each([...LANGUAGES.keys()])(
  "each text in %s is short enough, and keeps the English one's facts",
  (code) => {
    const texts = new Map(textsOf(allTexts(LANGUAGES.get(code))));
    const factsIn = (text) => [...new Set(text.match(/[78]\d|<t:1:R>|`[^`]+`/g))].sort();
    for (const [path, original] of textsOf(allTexts(english))) {
      // These are not sentences about their arguments: French counts pairings where English counts players.
      if (/\.(moveWords|chance|share|roundOf)\b/.test(path)) continue;
      const text = texts.get(path);
      expect(text.length, path).toBeLessThanOrEqual(
        /\.commands\.|Explained\./.test(path) ? 100 : 600,
      );
      expect(factsIn(text), path).toEqual(factsIn(original));
    }
  },
);
