import { dirname } from "node:path";
import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../../src/runtime/clock.ts";
import { openHostedClub } from "../../support/host.ts";
import { openSlow } from "../../support/slow.ts";

const ENDINGS = {
  play: ({ bob, throws }) => throws(bob, "rrr"),
  resignation: async ({ bob, rps, click }) =>
    click(bob, (await rps(bob, "resign")).message, "Confirm"),
  async time({ waitHeard }) {
    for (const ms of [DAY, DAY, MINUTE]) await waitHeard(ms);
  },
  void: ({ ann, admin }) => admin("void", { player: ann }),
  deletion: ({ ann, erase }) => erase(ann),
};

/** All that leaves the bot in a duel where Ann's last two throws are `secret`, and are never played. */
async function everythingSaid(secret, end) {
  const heard = [];
  const club = await openSlow({
    open: openHostedClub,
    attach: { onResult: (result) => heard.push(result) },
    ahead: `pppp${secret[0]}`,
  });
  const { ann, bob, mod, discord, rps, admin, privacy, throws, click, waitHeard, store } = club;
  const files = [];
  async function pry() {
    const answers = [await privacy(bob, "Export"), await admin("export")];
    for (const command of ["score", "stats"])
      answers.push(await rps(bob, command), await rps(mod, command, { player: ann }));
    const [{ id }] = store.all("match");
    await click(bob, answers[2].message, { customId: `rps:record:${id}` });
    for (const { message } of answers)
      files.push(...message.attachments.map(({ bytes }) => String(bytes)));
  }

  await throws(bob, "r");
  await throws(ann, secret[1]);
  await waitHeard(2 * MINUTE);
  await click(bob, (await rps(bob, "score")).message, "Ann");
  await pry();
  const [{ id, pending, players }] = store.all("match");
  await end(club);
  await pry();
  expect([heard.length, store.all("match")[0].pending]).toEqual([1, null]);

  // Requests to different messages may cross, and a nonce is made from the duel's random id.
  const sent = discord.requests.map(({ body }) => JSON.stringify({ ...body, nonce: null }));
  const random = [id, ...players, dirname(club.path)];
  const said = [...sent, ...files, ...club.lines, JSON.stringify(heard)].map((text) =>
    random.reduce((rest, each) => rest.replaceAll(each, "…"), text).replace(/\d{17,}/g, "…"),
  );
  return { pending, said: said.sort() };
}

test.each(Object.keys(ENDINGS))(
  "whatever is sealed, the bot says the same, up to and after an end by %s",
  async (ending) => {
    const one = await everythingSaid("rs", ENDINGS[ending]);
    const other = await everythingSaid("sp", ENDINGS[ending]);
    expect(one.pending).not.toEqual(other.pending);
    expect(one.said).toEqual(other.said);
  },
);
