import { expect, test } from "vitest";
import { catalogueFor } from "../../../src/i18n/languages.ts";
import { openClub } from "../../support/club.ts";
import { buttonsOf, isOver, labelsOf, publicMessages, textOf } from "../../support/messages.ts";
import { openLobby } from "../../support/tournament.ts";

test.each([
  ["Discord locale", ({ guild }, locale) => Object.assign(guild, { locale })],
  ["language setting", ({ admin }, language) => admin("settings", { language })],
])("a running tournament follows a change of the server's %s", async (_, change) => {
  const club = await openClub();
  const { ann, bob, mod, channel, click } = club;
  const { bracket, start } = await openLobby(club, [ann, bob, mod], { format: "point" });
  await start();
  const latest = () => publicMessages(channel).at(-1);
  const win = async (t, winner, loser) => {
    const ready = buttonsOf(bracket)[0].custom_id;
    await click(winner, bracket, ready);
    const board = (await click(loser, bracket, ready)).message;
    await click(winner, board, t.game.throws.paper);
    await click(loser, board, t.game.throws.rock);
    expect(isOver(board)).toBe(true);
  };
  const [german, french] = [catalogueFor("de"), catalogueFor("fr")];

  await change(club, "de");
  await win(german, bob, mod);
  expect(labelsOf(latest())).toEqual([german.knockout.ready]);
  await change(club, "fr");
  await win(french, ann, bob);
  for (const message of [latest(), bracket])
    expect(textOf(message)).toContain(french.tournaments.champion({ name: "Ann" }));
});
