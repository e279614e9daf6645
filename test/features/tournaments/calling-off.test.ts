import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { publicMessages, textOf } from "../../support/messages.ts";
import { openLobby } from "../../support/tournament.ts";

const cancel = async ({ mod, click }, lobby) =>
  click(mod, (await click(mod, lobby, "Cancel")).message, "Confirm");

describe.each(["knockout", "arena"])("a lobby of style %s", (style) => {
  test.each([{ starts: 30 }, { at: "Friday 8pm" }, {}])(
    "with %o that is cancelled pings its entrants, and looks over",
    async (terms) => {
      const club = await openClub();
      const { ann, bob, channel } = club;
      const { bracket } = await openLobby(club, [ann, bob], { style, ...terms });
      await cancel(club, bracket);
      const [, news, ...others] = publicMessages(channel);
      expect([news.pinged, others]).toEqual([[ann.id, bob.id], []]);
      expect(textOf(news)).toContain("cancelled");
      expect(textOf(bracket)).not.toMatch(/[⏳🎾]/u);
    },
  );

  test("that nobody starts pings its entrants as it lapses", async () => {
    const club = await openClub();
    await openLobby(club, [club.ann], { style });
    await club.wait(DAY);
    const news = publicMessages(club.channel).at(-1);
    expect([news.pinged, textOf(news)]).toEqual([
      [club.ann.id],
      expect.stringContaining("nobody started it"),
    ]);
  });

  test.each([
    ["Friday 8pm", /8:00\sPM \(UTC\)/],
    ["Friday 8pm Europe/Berlin", /8:00\sPM \(Europe\/Berlin, UTC\+1\)/],
  ])("at %s names the zone in which that was read", async (at, line) => {
    const { mod, rps } = await openClub();
    expect(textOf(await rps(mod, "tournament", { style, at }))).toMatch(line);
  });
});

test("the only entrant of a lobby with `starts` is pinged as it closes", async () => {
  const club = await openClub();
  await openLobby(club, [club.ann], { starts: 30 });
  await club.wait(30 * MINUTE);
  expect(publicMessages(club.channel).at(-1).pinged).toEqual([club.ann.id]);
});

test.each([
  [true, [80, 1]],
  [false, [0]],
])("with pings %s, the posts to 81 entrants ping %o", async (pings, counts) => {
  const club = await openClub();
  await club.admin("settings", { pings });
  const players = Array.from({ length: 81 }, (_, at) => club.member(`P${at}`));
  await cancel(club, (await openLobby(club, players, { style: "arena" })).bracket);
  const posts = publicMessages(club.channel).slice(1);
  expect(posts.map(({ pinged }) => pinged.length)).toEqual(counts);
  for (const post of posts) expect(textOf(post)).toContain("cancelled");
});

test("a cancelled bracket marks nobody as called, ready or playing", async () => {
  const club = await openClub();
  const { ann, bob, member, click } = club;
  const [cy, di] = [member("Cy"), member("Di")];
  const { bracket, start, meet } = await openLobby(club, [ann, bob, cy, di]);
  await start();
  await meet(ann, di);
  await click(bob, bracket, "Ready");
  for (const mark of "⏳🎾✅") expect(bracket.embeds[0].description).toContain(mark);
  await cancel(club, bracket);
  expect(textOf(bracket)).not.toMatch(/[⏳🎾✅]/u);
  expect(textOf(bracket)).toContain("Bob (2) vs Cy (3)");
});

test("an arena that has begun is not cancelled without a question", async () => {
  const club = await openClub();
  const { bracket, start } = await openLobby(club, [club.ann], { style: "arena" });
  await start();
  await club.click(club.mod, bracket, "Cancel");
  expect(textOf(bracket)).not.toContain("cancelled");
  await cancel(club, bracket);
  expect(textOf(bracket)).toContain("cancelled");
  expect(textOf(bracket)).not.toMatch(/[⏳🎾]/u);
});
