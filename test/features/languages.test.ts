import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { catalogueFor, english, LANGUAGES } from "../../src/i18n/languages.ts";
import { MINUTE } from "../../src/runtime/clock.ts";
import { openArena } from "../support/arena.ts";
import { labelsOf, textOf } from "../support/messages.ts";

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
