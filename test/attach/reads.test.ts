import Keyv from "keyv";
import { expect, test } from "vitest";
import { openHostedClub } from "../support/host.ts";
import { textOf } from "../support/messages.ts";

const tally = (win, loss) => ({ win, loss, draw: 0 });

test("stats and standings give what members see, and no habits", async () => {
  const { ann, bob, mod, guild, discord, member, host, beat, rps } = await openHostedClub();
  const { stats, standings } = host.rps;
  const [cy, di] = [member("Cy"), member("Di")];
  await beat(ann, bob);
  await beat(cy, di);

  const own = await stats(ann.id, guild.id);
  expect(own).toEqual({
    userId: ann.id,
    rating: expect.any(Number),
    place: 1,
    rated: tally(1, 0),
    duels: tally(1, 0),
    solo: {},
    streak: { current: 1, best: 1 },
    titles: 0,
  });
  expect(textOf(await rps(bob, "standings"))).toContain(String(own.rating));
  const table = await standings(guild.id);
  expect(table.map(({ place }) => place)).toEqual([1, 1, 3, 3]);
  expect(table).toContainEqual({ userId: ann.id, place: 1, rating: own.rating, rated: own.rated });
  expect(await standings(guild.id, { offset: 1, limit: 2 })).toEqual(table.slice(1, 3));
  expect(await standings(guild.id, { season: 2 })).toEqual([]);

  own.duels.win = 99;
  for (const elsewhere of [null, discord.addGuild({ name: "Other" }).id])
    expect(await stats(ann.id, elsewhere)).toMatchObject({ rating: null, duels: tally(1, 0) });
  expect(await stats(mod.id, guild.id)).toBeNull();
});

test("whoever is hidden, barred or deleted has no rating and no row", async () => {
  const { ann, bob, guild, member, host, beat, privacy, admin, erase } = await openHostedClub();
  const { stats, standings } = host.rps;
  const [cy, di] = [member("Cy"), member("Di")];
  await beat(ann, bob);
  await beat(cy, di);
  await privacy(ann, "Hide from standings");
  await admin("bar", { player: cy });
  await erase(di);

  for (const { id } of [ann, cy])
    expect(await stats(id, guild.id)).toMatchObject({
      rating: null,
      place: null,
      rated: tally(0, 0),
    });
  expect(await stats(di.id, guild.id)).toBeNull();
  expect(await standings(guild.id)).toMatchObject([{ userId: bob.id, place: 1 }]);
});

test("they work before the login, name a bad argument, and stop at close()", async () => {
  const { ann, guild, attach } = await openHostedClub({ attach: false });
  const { stats, standings, close } = await attach();
  await expect(stats(ann, guild.id)).rejects.toThrow(/a user's id, as text\s+→ at userId/);
  await expect(stats(ann.id)).rejects.toThrow(/a server's id, as text\s+→ at guildId/);
  await expect(standings(null)).rejects.toThrow(/at guildId/);
  for (const limit of [0, 101, 1.5, "10"])
    await expect(standings(guild.id, { limit })).rejects.toThrow(/at options.limit/);
  await expect(standings(guild.id, { top: 3 })).rejects.toThrow(/"top"/);

  const [early, closing] = [standings(guild.id), close()];
  await expect(stats(ann.id, guild.id)).rejects.toThrow("stats was called after close().");
  await closing;
  expect(await early).toEqual([]);
});

test("a store of another kind is told which work and why, and is not quoted", async () => {
  const { attach } = await openHostedClub({ attach: false });
  const keyv = new Keyv({ namespace: "hunter2" });
  for (const store of [keyv, "postgres://me:hunter2@host/x"]) {
    const { message } = await attach({ store }).catch((error) => error);
    expect(message).toMatch(/^`store` cannot be .*(Keyv|Postgres).* SQLite and Redis.*at once/);
    expect(message).not.toContain("hunter2");
  }
});
