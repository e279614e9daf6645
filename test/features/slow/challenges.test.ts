import { expect, test } from "vitest";
import { openClub } from "../../support/club.ts";
import { labelsOf, textOf } from "../../support/messages.ts";
import { openSlow } from "../../support/slow.ts";

test("new stakes keep the throws that were sealed, and their row goes on working", async () => {
  const { ann, bob, play, click, store } = await openClub();
  const first = await play(ann, { opponent: bob, stakes: "tea" });
  const row = (await click(ann, first, "Throw ahead")).message;
  await click(ann, row, "Paper");
  const second = await play(ann, { opponent: bob, stakes: "lunch" });
  await click(ann, row, "Rock");
  await click(bob, second, "Accept");
  expect(store.all("match")).toMatchObject([
    { stakes: "lunch", pending: { side: 0, moves: ["paper", "rock"] } },
  ]);
});

test("/rps score lists five waiting challenges, and withdraws one", async () => {
  const { ann, bob, member, play, rps, click, refuses } = await openClub();
  const posts = [];
  for (const name of "CDEFG") posts.push(await play(ann, { opponent: member(name) }));
  await refuses(() => rps(ann, "play", { opponent: bob }), /withdraw one from `\/rps score`/);
  const list = (await rps(ann, "score")).message;
  expect(labelsOf(list)).toEqual([1, 2, 3, 4, 5].map((place) => `Withdraw ${place}`));
  expect(textOf(list)).toMatch(new RegExp(`\\*\\*2\\*\\*.*/${posts[1].id}`));
  expect(textOf(await rps(bob, "score", { player: ann }))).not.toContain("challenges");

  await click(ann, list, "Withdraw 2");
  await refuses(() => click(ann, list, "Withdraw 2"), /no longer open/);
  expect(posts.map((post) => textOf(post).includes("Withdrawn"))).toEqual([
    false,
    true,
    false,
    false,
    false,
  ]);
  expect(textOf(await play(ann, { opponent: bob }))).toContain("challenges");
});

test("a drawn bet is played for once", async () => {
  const { ann, bob, duel, rounds, point, click } = await openClub();
  const drawn = await duel(ann, bob, { format: "round", stakes: "lunch" });
  await rounds(drawn, ann, bob, "t");
  const again = (await click(bob, drawn, "Rematch")).message;
  await click(ann, again, "Accept");
  expect(textOf(again)).toContain("Stakes: lunch");
  const meanwhile = (await click(bob, drawn, "Rematch")).message;
  expect(textOf(meanwhile)).toContain("without the stakes");
  await point(again, ann, bob);
  await click(bob, meanwhile, "Withdraw");
  expect(textOf(await click(ann, drawn, "Rematch"))).toContain("without the stakes");
});

test("a slow duel holds one of a pair's three rated places", async () => {
  const { ann, bob, challenge, rps, rounds, click, store } = await openSlow({ ahead: "pppp" });
  for (let count = 0; count < 3; count++) {
    const board = (await rps(ann, "open")).message;
    await click(bob, board, "Accept");
    await rounds(board, ann, bob, "wwww");
  }
  const { id } = store.all("match").find(({ result }) => !result);
  for (let count = 0; count < 4; count++) await click(bob, challenge, "Rock");
  const rated = store.all("match").filter(({ ratings }) => ratings);
  expect([rated.length, rated.some((duel) => duel.id === id)]).toEqual([3, true]);
});

test("a row that `/rps move` has overtaken says that its click sealed nothing", async () => {
  const { ann, bob, channel, play, click, rps, store } = await openClub();
  const row = (await click(ann, await play(ann, { opponent: bob }), "Throw ahead")).message;
  await rps(ann, "move", { choice: "paper" });
  await click(ann, row, "Rock");
  expect(textOf(channel.messages.at(-1))).toContain("nothing was thrown");
  expect(store.all("challenge")[0].sealed).toEqual(["paper"]);
});
