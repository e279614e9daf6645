import { expect, test } from "vitest";
import { MINUTE } from "../../src/runtime/clock.ts";
import { openArena } from "../support/arena.ts";
import { openHostedClub } from "../support/host.ts";
import { openLobby } from "../support/tournament.ts";

test("a cup's champion is reported until onTitle takes it, across a restart", async () => {
  const heard = [];
  const failing = (title) => heard.push(title) && Promise.reject(new Error("The bank is down"));
  const club = await openHostedClub({ attach: { onTitle: failing } });
  const { ann, bob, guild, host, attach, wait, lines, store } = club;
  const cup = await openLobby(club, [ann, bob]);
  await cup.start();
  await cup.win(bob, ann);
  expect(heard).toEqual([
    { id: expect.any(String), guildId: guild.id, kind: "knockout", winner: bob.id, entrants: 2 },
  ]);
  expect(lines.join()).toMatch(/onTitle failed.*The bank is down/);

  await host.rps.close();
  await (await attach({ onTitle: (title) => heard.push(title) })).ready;
  await wait(10 * MINUTE);
  expect([heard, store.all("outbox")]).toEqual([[heard[0], heard[0]], []]);
});

test("a season's champion is reported, and a season without one is not", async () => {
  const heard = [];
  const club = await openHostedClub({ attach: { onTitle: (title) => heard.push(title) } });
  const { ann, bob, mod, guild, member, host, beat, click, admin } = club;
  const endSeason = async () => click(mod, (await admin("season")).message, "Confirm");
  for (const rival of [bob, member("Cy"), member("Di")]) await beat(ann, rival);
  await endSeason();
  await endSeason();
  expect(heard).toEqual([
    { id: expect.any(String), guildId: guild.id, kind: "season", winner: ann.id, entrants: 4 },
  ]);
  expect(await host.rps.standings(guild.id)).toEqual([]);
  expect(await host.rps.standings(guild.id, { season: 1, limit: 1 })).toMatchObject([
    { userId: ann.id },
  ]);
});

test("an arena's champion is reported with all who entered, however late", async () => {
  const heard = [];
  const attach = { onTitle: (title) => heard.push(title) };
  const { ann, bob, cy, di, win, waitHeard } = await openArena({
    open: openHostedClub,
    attach,
    terms: { format: "point", minutes: 5 },
  });
  for (const rival of [bob, cy, di]) await win(ann, rival);
  await waitHeard(8 * MINUTE);
  expect(heard).toMatchObject([{ kind: "arena", winner: ann.id, entrants: 4 }]);
});
