import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/runtime/clock.ts";
import { newHost, openHostedClub } from "../support/host.ts";
import { hasRedis, startRedis } from "../support/redis.ts";

test.skipIf(!hasRedis)("two shards on one Redis share bets and ratings", async () => {
  const { url: store } = await startRedis();
  const club = await openHostedClub({ attach: false, shards: 2 });
  const { ann, bob, discord, guild, channel, attach, command, click, rounds, wait } = club;
  const away = discord.addGuild({ name: "Away", shard: 1 });
  for (const user of [ann, bob]) away.addMember(user);
  const places = [channel, away.addChannel({ name: "games" })];
  discord.seedCommand({ name: "bet", description: "Bet" });

  const [ids, asked, results, hosts] = [[], [], [], []];
  for (const shard of [0, 1]) {
    const host = newHost(club, { shards: [shard], shardCount: 2 });
    const onAccept = ({ id }) => void asked.push([shard, id]);
    const rps = await attach({ store, onAccept, onResult: (it) => results.push(it) }, host);
    host.client.removeAllListeners("interactionCreate").on("interactionCreate", async (each) => {
      if (!rps.owns(each))
        ids.push((await rps.play(each, { opponent: "anyone", data: { shard } })).id);
    });
    await host.login();
    await rps.ready;
    hosts.push(rps);
  }

  // The second takes the place of the first, which another shard made.
  await command(ann, "bet", {}, places[0]);
  const { message: board } = await command(ann, "bet", {}, places[1]);
  await click(bob, board, "Accept");
  await rounds(board, ann, bob, "wwww");
  // The shard that is left reports the other's lapse.
  await command(bob, "bet", {}, places[1]);
  await hosts[1].close();
  for (const ms of [DAY, MINUTE]) await wait(ms);

  expect(asked).toEqual([[1, ids[1]]]);
  expect(results).toMatchObject([
    { id: ids[0], guildId: guild.id, ending: "withdrawn", data: { shard: 0 } },
    { id: ids[1], guildId: away.id, ending: "played", winner: ann.id, data: { shard: 1 } },
    { id: ids[2], guildId: away.id, ending: "lapsed", data: { shard: 1 } },
  ]);
  expect((await hosts[0].stats(ann.id, away.id)).rating).toBeGreaterThan(1500);
  expect(await hosts[0].standings(away.id)).toHaveLength(2);
});
