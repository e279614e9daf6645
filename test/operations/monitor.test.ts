import { expect, test, vi } from "vitest";
import { MOST_UNANSWERED } from "../../src/discord/dispatcher.ts";
import { openClub } from "../support/club.ts";
import { textOf } from "../support/messages.ts";
import { Database } from "../support/raw-store.ts";

async function open(env = {}) {
  const club = await openClub({ env: { METRICS_PORT: "0", ...env } });
  return { ...club, get: (path) => fetch(`http://127.0.0.1:${club.portOf("/metrics")}${path}`) };
}

test("/healthz fails while the store or the gateway is down", async () => {
  const { discord, store, get } = await open();
  const health = async () => {
    const response = await get("/healthz");
    return [response.status, await response.json()];
  };
  const healthy = [200, { store: true, discord: true }];
  expect(await health()).toEqual(healthy);

  store.query("ALTER TABLE keyv RENAME TO away");
  expect(await health()).toEqual([503, { store: false, discord: true }]);
  store.query("ALTER TABLE away RENAME TO keyv");
  expect(await health()).toEqual(healthy);

  discord.dropConnections(4004);
  await vi.waitFor(async () =>
    expect(await health()).toEqual([503, { store: true, discord: false }]),
  );
});

test("metrics and logs count interactions, and name no throw", async () => {
  const { ann, bob, play, click, get, logs } = await open({ LOG_LEVEL: "debug" });
  const board = await play(ann);
  await click(ann, board, "Scissors");
  await click(bob, board, { customId: "rps:anything\n" });
  const metrics = await (await get("/metrics")).text();
  expect(metrics).toContain(
    'rochambeau_interactions_total{name="throw",outcome="done",delivered="true"} 1',
  );
  expect(metrics).toContain('name="unknown",outcome="refused"');
  expect(metrics).toContain("rochambeau_answer_seconds_count 3");
  expect(logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: "debug", name: "throw" }),
  );
  expect(metrics + logs.join()).not.toContain("scissors");
});

test("under overload, the excess is told that the bot is busy", async () => {
  const { discord, channel, member, path, rps } = await open({ LOG_LEVEL: "silent" });
  const crowd = Array.from({ length: MOST_UNANSWERED + 50 }, (_, n) => member(`P${n}`));
  // Holds the commits up, so that the clicks pile up however fast this machine is.
  const outsider = new Database(path);
  outsider.exec("BEGIN IMMEDIATE");
  const asked = crowd.map((user) => discord.command(user, channel, "rps play"));
  await vi.waitFor(() => expect(channel.messages).toHaveLength(crowd.length), { timeout: 20_000 });
  await Promise.all(asked);
  outsider.exec("ROLLBACK");
  outsider.close();

  expect(
    channel.messages.filter(({ content }) => content.includes("too busy")).length,
  ).toBeGreaterThan(0);
  expect(textOf(await rps(crowd[0], "play"))).toContain("Love-all");
});
