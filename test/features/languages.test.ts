import { expect, test } from "vitest";
import { checkLocales } from "../../scripts/locales.mjs";
import { catalogueFor, english, LANGUAGES, languageFor } from "../../src/i18n/languages.ts";
import { DEFAULT_WORDING } from "../../src/i18n/wording.ts";
import { DAY } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { labelsOf, textOf } from "../support/messages.ts";

/** A choice must fit a phone's picker, and a description Discord's limit. */
function longestFor(path) {
  if (/^game_\w+Choices_/.test(path)) return 30;
  return /commands_|Explained_/.test(path) ? 100 : 600;
}

test("a catalogue for a region is chosen before its language's", () => {
  const among = ["en", "es", "pt", "pt-PT"];
  const codes = ["pt-PT", "pt_pt.UTF-8", "pt-BR", "pt", "es-419", "zh-TW", "C"].map((locale) =>
    languageFor(locale, among),
  );
  expect(codes).toEqual(["pt-PT", "pt-PT", "pt", "pt", "es", "en", "en"]);
});

test("public messages follow the server, and private ones the member, all in one process", async () => {
  const { ann, discord, member, play, rps, click, wait, admin } = await openClub();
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
  await wait(DAY);
  expect(textOf(open)).toContain(catalogueFor("fr").challenges.closed.lapsed);
  await admin("settings", { language: "auto" }, olek, channel);
  expect(labelsOf(await play(olek, {}, channel))).toContain("Stein");
});

const { signatures } = checkLocales("locales");

/** Every message of a catalogue. Its arguments are 81, 82 and so on, which no text has of its own. */
function textsOf(t) {
  return [...signatures].map(([id, signature]) => {
    const text = id.split("_").reduce((texts, step) => texts[step], t);
    const args = [...signature].map(([name, { kind }], at) => [
      name,
      { number: 81 + at, string: `${81 + at}`, who: "member" }[kind],
    ]);
    return [id, args.length > 0 ? text(Object.fromEntries(args)) : text];
  });
}

test.each(LANGUAGES)(
  "each text in %s is short enough, and keeps the English one's facts",
  (code) => {
    const texts = new Map(textsOf(catalogueFor(code)));
    // An example of `at` is written in the reader's language.
    const factsIn = (text) =>
      [...new Set(text.replace(/`at:[^`]+`/g, "`at:`").match(/[78]\d|<t:1:R>|`[^`]+`/g))].sort();
    for (const [path, original] of textsOf(english)) {
      // French counts pairings where English counts players.
      if (path === "knockout_roundOf") continue;
      const text = texts.get(path);
      expect(text.length, path).toBeLessThanOrEqual(longestFor(path));
      expect(factsIn(text), path).toEqual(factsIn(original));
    }
  },
);

test.each([
  ["de", "Null zu null", "15 beide", "Punkt für den Computer.", "Punkt für dich."],
  ["es", "Cero a cero", "15 iguales", "Punto para la CPU.", "Punto para ti."],
  ["fr", "Zéro partout", "15 partout", "Point pour l’ordi.", "Point pour toi."],
  ["ja", "ラブオール", "15オール", "CPUのポイント。", "あなたのポイント。"],
  ["ko", "러브 올", "15 올", "컴퓨터 득점.", "플레이어 득점."],
  ["pt", "Zero a zero", "15 iguais", "Ponto para a CPU.", "Ponto para você."],
])("the umpire speaks %s as it is spoken", (code, ...calls) => {
  const { game, terminal } = catalogueFor(code);
  expect([
    game.all[0],
    game.all[15],
    game.won.point({ name: game.computer, who: "computer" }),
    game.won.point({ name: terminal.player, who: "you" }),
  ]).toEqual(calls);
});

test("only the computer gets its article, and not a member of that name", () => {
  const { wins } = catalogueFor("es").matches.board;
  expect(wins({ name: "CPU", who: "computer" })).toBe("Gana la CPU");
  expect(wins({ name: "CPU", who: "member" })).toBe("Gana CPU");
});

test.each(LANGUAGES)("in %s, every text calls the command by the name that it is given", (code) => {
  const renamed = textsOf(catalogueFor(code)).map(([id, text]) => [
    id,
    text.replace(/\brps\b/g, "janken"),
  ]);
  expect(textsOf(catalogueFor(code, { ...DEFAULT_WORDING, name: "janken" }))).toEqual(renamed);
  expect(
    catalogueFor(code, { ...DEFAULT_WORDING, name: "janken" }).refusals["unknown-button"],
  ).toContain("`/janken play`");
});

test.each([
  ["de", "Ben weiter, höher gesetzt als Ann"],
  ["es", "Ben avanza por ranking ante Ann"],
  ["fr", "Ben passe au classement devant Ann"],
  ["ja", "Benが勝ち上がり（Annよりシード上位）"],
  ["ko", "Ben 상위 시드로 진출, Ann 탈락"],
  ["pt", "Ben avança por ranking contra Ann"],
])("a pairing decided by seed says that nobody was beaten, in %s", (code, line) => {
  expect(catalogueFor(code).knockout.decided.seed({ winner: "Ben", loser: "Ann" })).toBe(line);
});

test.each(LANGUAGES)("in %s, only public texts name the Ready button", (code) => {
  const { ready, call, legend, waitingForRival, rivalBusy, refusals } = catalogueFor(code).knockout;
  expect(call({ when: "soon" })).toContain(`**${ready}**`);
  expect(legend).toContain(ready);
  // These are in the member's language, and the button is in the server's.
  for (const reply of [waitingForRival, rivalBusy, refusals["already-ready"]])
    expect(reply).not.toContain(ready);
});

test.each(LANGUAGES)("in %s, a time stands last on its line, after a label", (code) => {
  const { matches, challenges, tournaments, knockout, arena, group, daily, seasons } =
    catalogueFor(code);
  const when = "<t:1:R>";
  const lines = [
    matches.duel.timeEnds({ name: "Ann", when }),
    matches.duel.call({ mentions: "Ann", when }),
    matches.duel.lapses({ when }),
    challenges.lapses({ when }),
    challenges.refusals["challenge-pending"]({ when }),
    challenges.refusals.paused({ when }),
    daily.yesterdays({ when }),
    tournaments.startsAt({ when }),
    tournaments.startsByHand({ when }),
    knockout.call({ when }),
    tournaments.opensAt({ when }),
    knockout.checkInCall({ when }),
    arena.ends({ when }),
    arena.looksUntil({ when }),
    arena.resting({ minutes: 1, when }),
    tournaments.nextCup({ when }),
    tournaments.refusals["not-open"]({ when }),
    group.reveals({ when }),
    group.lapses({ when }),
    daily.next({ when }),
    daily.refusals.attempted({ when }),
    seasons.podium.until({ when }),
  ];
  for (const line of lines) expect(line).toMatch(/(: |：)<t:1:R>$/);
  expect(seasons.settings.ends({ season: 1, when: "<t:1:f>", fromNow: when })).toMatch(
    /(: |：)<t:1:f> ?[(（]<t:1:R>[)）]$/,
  );
});

test.each([
  ["de", /Zeitlimit|Serververwaltung|Knopf/],
  ["es", /ordenador|tablero|anfitri|jugadores/i],
  ["fr", /\bmanches?\b|\(s\)/i],
  ["ja", /コンピュータ/],
  ["pt", /computador|anfitri|jogadores/i],
  // A no-break space comes before a high mark, and apostrophes are curled.
  ["fr", /[^\u00a0][?!;»]|[^\u00a0]:(\s|$)|\p{L}'\p{L}/u],
  // Marks are full-width, and bring their own space.
  ["ja", /[\u3040-\u9fff][:?!,]|[：？！] /],
  // These particles change with the sound before them, so none follows an argument or typed text.
  ["ko", /(8\d|[`>*”])(이|가|은|는|을|를|과|와|으로|로)(?![가-힣])/],
])("%s keeps to its terms and punctuation: no %s", (code, stray) => {
  expect(textsOf(catalogueFor(code)).filter(([, text]) => stray.test(text))).toEqual([]);
});

test.each([
  ["de", "Turnierleitung"],
  ["es", "equipo de torneos"],
  ["fr", "équipe d’animation"],
  ["ja", "ホスト"],
  ["ko", "진행자"],
  ["pt", "equipe de torneios"],
])("in %s, every feature calls hosts %s", (code, hosts) => {
  const { roles, tournaments, moderation } = catalogueFor(code);
  const lines = [
    roles.noHosts,
    roles.hostsGone,
    tournaments.refusals["hosts-only"],
    moderation.refusals["own-duel"],
  ];
  for (const line of lines) expect(line).toMatch(new RegExp(hosts, "i"));
});

test("a Japanese result has no space between its sentences", async () => {
  const { member, play, click } = await openClub();
  const yuki = member("Yuki", { locale: "ja" });
  const board = await play(yuki, { private: true, format: "point" });
  while (labelsOf(board).includes("グー")) await click(yuki, board, "グー");
  expect(textOf(board)).toMatch(/に勝ち。\S+のポイント。/);
});

test.each([
  [1, "1 раунд"],
  [3, "3 раунда"],
  [11, "11 раундов"],
  [21, "21 раунд"],
  [112, "112 раундов"],
])("Russian counts %i rounds as %s", (rounds, text) => {
  expect(catalogueFor("ru").matches.board.roundsPlayed({ rounds })).toBe(text);
});
