import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { expect, test, vi } from "vitest";
import { DAY, HOUR } from "../../src/runtime/clock.ts";
import { EXAMPLE, openCasino } from "../support/coins.ts";
import { labelsOf, matchIdOf, textOf } from "../support/messages.ts";
import { seededRandom } from "../support/random.ts";

const BETS = Number(process.env.COINS_BETS ?? 30);
const SEED = process.env.COINS_SEED ?? "1";
const [FIRST_COINS, BETS_A_DAY, BETS_A_KILL, AT_ONCE] = [100, 30, 12, 6];

const tally = (names) =>
  Object.fromEntries(
    [...new Set(names)].sort().map((name) => [name, names.filter((it) => it === name).length]),
  );

async function playOut({ click }, board, winner, loser, points = 4) {
  for (let point = 0; point < points; point++) {
    await click(winner, board, "Paper");
    await click(loser, board, "Rock");
  }
}

/** What can follow a challenge. The first of `rivals` is the one who was asked, if anybody was. */
function fatesIn(casino) {
  const { click, command, mod } = casino;
  /** Everyone accepts at once, and again if the bank was down. Then `end` is given the two who play. */
  const duel = (end) => async (bet) => {
    const { board, challenger, rivals, random } = bet;
    for (let tries = 0; tries < 2; tries++)
      await Promise.all(rivals.map((rival) => click(rival, board, "Accept")));
    const rival = labelsOf(board).includes("Rock") && rivals.find(isOn(board));
    if (!rival) return;
    const [winner, loser] = random.below(2) ? [challenger, rival] : [rival, challenger];
    bet.winner = winner.id;
    await playOut(casino, board, winner, loser, 1);
    await end(bet, winner, loser);
  };
  const played = duel(({ board }, winner, loser) => playOut(casino, board, winner, loser, 3));
  const withdraw = ({ board, challenger }) => click(challenger, board, "Withdraw");
  return [
    ...Array(6).fill(played),
    duel((_, player, rival) => command(mod, "rps-admin void", { player, rival })),
    duel(async (bet, _, loser) => {
      bet.deleter = loser.id;
      const asked = await click(loser, (await command(loser, "rps privacy"))?.message, "Delete");
      // Or it would be the second half of a double click.
      await sleep(750);
      await click(loser, asked?.message, "Confirm");
    }),
    duel(async () => {}),
    ({ board, rivals }) => click(rivals[0], board, "Decline"),
    withdraw,
    (bet) => Promise.all([played(bet), withdraw(bet)]),
    async () => {},
  ];
}

const isOn = (board) => (user) => textOf(board).includes(user.name);

/** At any moment, whatever was killed: the file is whole, and nobody owes or has staked more than they have. */
function checkLedger({ coins, bets }) {
  const gains = Object.values(coins).reduce((sum, each) => sum + each - FIRST_COINS, 0);
  expect(gains, "Coins made").toBe(0);
  const free = { ...coins };
  for (const [user, held] of Object.values(bets).flatMap(({ holds }) => Object.entries(holds)))
    free[user] = (free[user] ?? FIRST_COINS) - held;
  expect(Math.min(0, ...Object.values(free)), "The lowest balance").toBe(0);
}

async function placeBets(casino, members, { count, seed, kills }) {
  const [fates, bets, limit] = [fatesIn(casino), [], pLimit(AT_ONCE)];
  const deaths = [
    (life, ms) => sleep(ms).then(() => life.kill()),
    (life) => life.child.stdin.write("just written\n"),
    (life) => life.child.stdin.write("half written\n"),
  ];
  let killed = Number(seed) || 0;

  async function bet(number) {
    const random = seededRandom(`${seed} ${number}`);
    if (kills && number % BETS_A_KILL === BETS_A_KILL - 1)
      await deaths[killed++ % deaths.length](await casino.up(), random.below(300));
    // One that is refused, or whose answer a kill takes, does not count.
    for (let tries = 0; tries < 100; tries++) {
      const [challenger, ...others] = new Set([1, 2, 3].map(() => random.pick(members)));
      const [coins, open] = [1 + random.below(60), random.below(5) < 2];
      const rivals = open ? others : [others[0], others[0]];
      if (others.length === 0) continue;
      const options = open ? { coins } : { coins, rival: rivals[0] };
      const board = (await casino.command(challenger, "bet", options))?.message;
      if (!board || !labelsOf(board).includes("Accept")) continue;
      const placed = { id: matchIdOf(board), board, challenger, rivals, coins, open, random };
      bets.push(placed);
      await random.pick(fates)(placed);
      return checkLedger(casino.ledger());
    }
  }
  for (let first = 0; first < count; first += BETS_A_DAY) {
    const length = Math.min(BETS_A_DAY, count - first);
    await Promise.all(Array.from({ length }, (_, n) => limit(bet, first + n)));
    await casino.downFor(DAY + HOUR);
  }
  return bets;
}

/** Challenges have lapsed by now. Slow duels outlast any outage, so a bar voids them. */
async function closeUp({ store, command, mod }, members) {
  const until = (left) =>
    vi.waitFor(() => expect(left()).toEqual([]), { timeout: 40_000, interval: 200 });
  await until(() => store.all("challenge").filter(({ status }) => status === "open"));
  for (const player of members) await command(mod, "rps-admin bar", { player });
  await until(() => ["bet", "outbox"].flatMap(store.all));
}

async function conserves(source, { count, seed, kills }) {
  const casino = await openCasino({ source, seed });
  const length = Math.max(12, count / 10);
  const members = Array.from({ length }, (_, n) => casino.member(`Punter${n}x`));
  const bets = await placeBets(casino, members, { count, seed, kills });
  await closeUp(casino, members);

  const results = new Map();
  for (const result of casino.noted("onResult")) {
    expect(result, "A repeated result").toEqual(results.get(result.id) ?? result);
    results.set(result.id, result);
  }
  expect(bets).toHaveLength(count);
  const deleters = bets.flatMap(({ deleter }) => deleter ?? []);
  for (const { id, board, coins, winner } of bets) {
    const result = results.get(id);
    expect(result?.data, `The result of ${id}`).toEqual({ coins });
    const shown = /(\w+) wins/.exec(textOf(board))?.[1];
    const named = members.find(({ name }) => name === shown);
    if (named) expect(result.winner).toBe(named.id);
    // A deletion loses all of a member's duels, also one that they were to win or had just accepted.
    if (result.ending === "resigned")
      expect(deleters).toContain(result.players.find((each) => each !== result.winner));
    else if (result.winner) expect([result.ending, result.winner]).toEqual(["played", winner]);
  }

  // Worked out from the results alone, and compared with what each member is shown.
  const due = new Map(members.map(({ id }) => [id, FIRST_COINS]));
  for (const { players, winner, data } of results.values())
    for (const id of winner ? players : [])
      due.set(id, due.get(id) + (id === winner ? data.coins : -data.coins));
  for (const user of members)
    expect(await casino.profile(user), "Coins").toContain(`🪙 ${due.get(user.id)} free, 0 held.`);
  checkLedger(casino.ledger());

  const deaths = casino.lives.slice(0, -1).map(({ child }) => child.signalCode);
  expect(deaths.filter((signal) => signal !== "SIGKILL")).toEqual([]);
  const asked = new Set(casino.noted("onAccept").map(({ id, players }) => `${id} ${players}`));
  return {
    bets: bets.length,
    open: bets.filter(({ open }) => open).length,
    withTwoAccepters: Object.values(tally([...asked].map((it) => it.split(" ")[0]))).filter(
      (accepters) => accepters > 1,
    ).length,
    killsInPlay: deaths.length - Math.ceil(count / BETS_A_DAY),
    neverPosted: results.size - bets.length,
    repeats: casino.noted("onResult").length - results.size,
    paid: [...results.values()].filter(({ winner }) => winner).length,
    endings: tally([...results.values()].map(({ ending }) => ending)),
    mishaps: tally(casino.noted("mishap")),
  };
}

test(
  `the example conserves coins through ${BETS} bets, with seed ${SEED}`,
  async () => {
    const report = await conserves(EXAMPLE, { count: BETS, seed: SEED, kills: true });
    console.log(JSON.stringify(report));
    expect(Math.min(report.killsInPlay, report.paid, report.open)).toBeGreaterThan(0);
  },
  60_000 + BETS * 1000,
);

test("that check fails for a bank that keeps its holds", async () => {
  const broken = EXAMPLE.replace("{ holds: {}, settled: true", "{ holds, settled: true");
  await expect(conserves(broken, { count: 8, seed: "1" })).rejects.toThrow(
    /^(Coins|The lowest balance)/,
  );
}, 60_000);

test("the example stakes no coin twice, and outlasts a restore", async () => {
  const casino = await openCasino();
  const { command, click, profile, member, ledger, ledgerPath } = casino;
  const [ann, bob, cat] = ["Ann", "Bob", "Cat"].map((name) => member(name));
  const bet = async (user, coins, rival) => (await command(user, "bet", { coins, rival })).message;
  const rewrite = (id, change) => {
    const { coins, bets } = ledger();
    const changed = { ...bets, [id]: { ...bets[id], ...change } };
    writeFileSync(ledgerPath, JSON.stringify({ coins, bets: changed }));
  };
  expect(textOf(await bet(ann, 101, bob))).toBe("You have 100 coins to bet.");

  const [first, second] = [await bet(ann, 60, bob), await bet(ann, 60, cat)];
  await click(bob, first, "Accept");
  expect(textOf(await click(cat, second, "Accept"))).toBe(`<@${ann.id}> is short of coins.`);
  expect(await profile(ann)).toBe("🪙 40 free, 60 held. Rating: none yet");
  await playOut(casino, first, ann, bob);
  await expect.poll(() => profile(ann)).toMatch(/^🪙 160 free, 0 held. Rating: 15\d\d$/);

  // A hold that has expired is released, and pays nothing.
  await click(cat, second, "Accept");
  rewrite(matchIdOf(second), { expires: Date.now() });
  expect(await profile(cat)).toContain("100 free, 0 held");
  const id = matchIdOf(second);
  await playOut(casino, second, cat, ann);
  await expect.poll(() => ledger().bets[id].settled).toBe(true);
  expect(await profile(cat)).toContain("100 free, 0 held");

  // As if a restore had brought back a challenge that was settled.
  const again = await bet(bob, 10, cat);
  rewrite(matchIdOf(again), ledger().bets[id]);
  expect(textOf(await click(cat, again, "Accept"))).toBe("This bet is over.");
});
