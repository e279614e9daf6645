import { expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { buttonsOf, matchIdOf, textOf } from "../support/messages.ts";
import { openedStore } from "../support/opened-store.ts";
import { seededRandom } from "../support/random.ts";

const STEPS = 700;

function checkRecords(store) {
  const matches = store.all("match");
  const duels = matches.filter(({ kind }) => kind !== "solo");
  const duelling = duels
    .filter(({ result }) => !result)
    .flatMap(({ id, players }) => players.map((player) => [player, id]));
  // Slow duels stay listed for a while after their result.
  const unfinished = (id) => duels.some((duel) => duel.id === id && !duel.result);
  const seated = store
    .all("session")
    .flatMap(({ player, duel, slow }) =>
      [...(duel ? [duel] : []), ...slow.filter(unfinished)].map((id) => [player, id]),
    );
  expect(duelling.sort()).toEqual(seated.sort());

  const fromMatches = {};
  for (const { players, result, unrated } of duels) {
    if (!result || result.winner === null || unrated) continue;
    for (const [side, player] of players.entries()) {
      if (player === "deleted") continue;
      fromMatches[player] ??= { win: 0, loss: 0, draw: 0 };
      fromMatches[player][side === result.winner ? "win" : "loss"] += 1;
    }
  }
  const rows = store.all("standing").filter(({ duels }) => duels);
  expect(Object.fromEntries(rows.map(({ player, duels }) => [player, duels.tally]))).toEqual(
    fromMatches,
  );
  const listed = store.query("SELECT member FROM index_entries WHERE name LIKE 'duels:%'");
  expect(listed.map(({ member }) => member).sort()).toEqual(
    rows
      .filter(({ hidden }) => !hidden)
      .map(({ player }) => player)
      .sort(),
  );
  return matches;
}

/** Within a round, a board may differ only in its two lines on who has thrown. */
function checkSecrecy(requests, drawn) {
  for (const { body } of requests) {
    const message = body?.data ?? body;
    const [action, match, round] =
      message?.components?.[0]?.components[0].custom_id.split(":").slice(1) ?? [];
    // A board with menus may change its terms, and has no throw to hide.
    if (action !== "throw" || buttonsOf(message).some(({ options }) => options)) continue;
    const { description, ...embed } = message.embeds[0];
    const lines = description
      .split("\n")
      .filter(
        (line) =>
          !/^\W*(\w+ has thrown\.|Waiting for both throws\.|(Lapses|Deadline for \w+): <t:\d+:R>)$/.test(
            line,
          ),
      );
    const shown = JSON.stringify([message.content, embed, lines, message.components]);
    expect(shown).toBe(drawn.get(`${match} ${round}`) ?? shown);
    drawn.set(`${match} ${round}`, shown);
  }
}

test.each([1, 2, 3])(
  "a busy server stays consistent (seed %i)",
  async (seed) => {
    const club = await openClub();
    const { discord, channel, rps, click } = club;
    const store = openedStore(club.path);
    const { below, pick } = seededRandom(seed);
    const members = Array.from({ length: 8 }, (_, n) => club.member(`P${n}`));
    const screens = [];

    const press = (user, message) => {
      const buttons = buttonsOf(message).filter(({ label, disabled }) => label && !disabled);
      // Mostly the first row, or few duels would be played to the end.
      const button = pick(
        below(8) ? buttons.slice(0, buttons[0]?.label === "Accept" ? 1 : 3) : buttons,
      );
      return button && click(user, message, { customId: button.custom_id });
    };
    // A slow duel deletes the boards that it has replaced.
    const pressOld = (user, seen) =>
      channel.messages.some(({ id }) => id === seen.id) && press(user, seen);
    const ownBoard = (user) => {
      const id = store.get(`session:${user.id}`)?.duel ?? null;
      return channel
        .visibleTo(user)
        .findLast((message) => message.components.length > 0 && matchIdOf(message) === id);
    };
    const recent = (user) =>
      pick(
        channel
          .visibleTo(user)
          .filter((message) => message.components.length > 0)
          .slice(-4),
      );
    const acts = [
      [
        30,
        (user) => (ownBoard(user) ?? recent(user)) && press(user, ownBoard(user) ?? recent(user)),
      ],
      [10, (user) => recent(user) && press(user, recent(user))],
      [3, (user) => screens.length > 0 && pressOld(user, pick(screens))],
      [6, (user) => rps(user, "move", { choice: pick(["rock", "paper", "scissors"]) })],
      [
        3,
        (user) =>
          rps(user, "play", { opponent: pick(members), format: pick(["game", "game", "round"]) }),
      ],
      [3, (user) => rps(user, "open")],
      [1, (user) => rps(user, "play", pick([{}, { format: "game" }]))],
      [2, (user) => rps(user, pick(["score", "stats"]), { player: pick(members) })],
      [2, (user) => rps(user, pick(["resign", "standings", "privacy"]))],
    ].flatMap(([weight, act]) => Array(weight).fill(act));
    const events = [
      () => club.wait(pick([SECOND, MINUTE, 5 * MINUTE])),
      () => club.wait(pick([MINUTE, DAY])),
      () => club.restart(pick([0, 10 * MINUTE])),
      () => club.admin(pick(["void", "bar"]), { player: pick(members.slice(0, 2)) }),
      () => club.erase(pick(members)),
    ];

    const drawn = new Map();
    let matches = [];
    for (let step = 0; step < STEPS; step++) {
      const requests = await club.cost(async () => {
        if (below(30) === 0) return pick(events)();
        const exchanges = await Promise.all(
          Array.from({ length: 1 + below(3) }, () => pick(acts)(pick(members))),
        );
        for (const exchange of exchanges.filter(Boolean)) {
          expect(exchange.acknowledgements).toBe(1);
          expect(textOf(exchange)).not.toMatch(/went wrong|storage|damaged/);
          if (!exchange.message.ephemeralFor) screens.push(exchange.message.snapshot());
        }
      });
      checkSecrecy(requests, drawn);
      matches = checkRecords(store);
    }
    expect(discord.refusals).toEqual([]);
    expect(matches.filter(({ ratings }) => ratings).length).toBeGreaterThan(5);
  },
  120_000,
);
