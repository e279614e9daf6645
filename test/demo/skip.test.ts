import { expect, onTestFinished, test } from "vitest";
import { PHONE } from "../../scripts/browser.ts";
import { startDemo } from "../../src/cli/commands/demo.ts";
import { DAY, HOUR, MINUTE } from "../../src/runtime/clock.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { textOf } from "../support/messages.ts";
import { READING_TIME } from "../support/reading.ts";
import { browserTest, visit } from "./browser.ts";
import { joinDemo } from "./member.ts";

async function started(clock = undefined) {
  const demo = await startDemo({ PORT: "0", LOG_LEVEL: "silent" }, clock);
  onTestFinished(demo.stop);
  return demo;
}

test("what falls due in a skip happens in order and on time, as if the bot had been up", async () => {
  const clock = fakeClock();
  const demo = await started(clock);
  const [ann, ben] = [await joinDemo(demo.url, "Ann"), await joinDemo(demo.url, "Ben")];
  const [channel] = demo.guild.channels;
  await ann.send("/rps play opponent:@Ben");
  expect((await ben.act({ kind: "skip", by: "hour" })).view.ahead).toBe(HOUR);
  const [{ id, components }] = channel.messages;
  await ben.act({ kind: "click", message: id, customId: components[0].components[0].custom_id });
  await ben.send("/rps move choice:rock");

  const pings = [];
  const thrownAt = clock.now() + HOUR;
  demo.discord.on("messageCreate", ({ content, createdAt, pinged }) => {
    if (pinged.length > 0) pings.push([content.split("\n")[0], createdAt - thrownAt]);
  });
  // From two tabs at once, with a command caught between them.
  const [, score] = await Promise.all([
    ann.act({ kind: "skip", by: "day" }),
    ann.send("/rps score"),
    ben.act({ kind: "skip", by: "day" }),
  ]);
  expect(score).toContain("your turn");
  await ben.act({ kind: "skip", by: "hour" });

  expect(pings).toEqual([
    [expect.stringContaining("it's your throw"), 5 * MINUTE],
    [expect.stringContaining("a reminder"), DAY + 5 * MINUTE],
    [expect.stringContaining("your duel is over"), 2 * DAY + 5 * MINUTE],
  ]);
  expect(textOf(channel.messages.findLast((it) => !it.ephemeralFor))).toContain("No result");
}, 60_000);

browserTest("on a phone, two members skip ahead through a slow duel to its result", async () => {
  const demo = await started();
  const ann = await visit(demo.url, "Ann", { viewport: PHONE });
  const ben = await visit(demo.url, "Ben", { viewport: PHONE });
  async function skip(visitor, by) {
    await visitor.click("Channels and members", visitor.page);
    await visitor.click(by, visitor.page);
  }
  async function throws(visitor, hand, times) {
    await visitor.page.waitForTimeout(READING_TIME);
    for (let each = 0; each < times; each += 1) await visitor.click(hand);
  }

  await ann.send("/rps play opponent:@Ben");
  await skip(ann, "+1 hour");
  await ben.messages.getByText("in 23 hours").waitFor();
  await ben.click("Accept");
  await throws(ben, "Rock", 4);
  expect(await ben.messages.innerText()).toContain("Ben may seal 1 more.");
  await skip(ben, "+1 day");
  await skip(ben, "+1 hour");
  await ann.messages.getByText("a reminder").waitFor();
  expect(await ann.messages.innerText()).toMatch(/in 23 hours.*Ben has sealed 4.*Ann to throw/s);
  await throws(ann, "Paper", 4);
  await ben.messages.getByText("your duel is over").waitFor();
  await expect.poll(() => ben.messages.count()).toBe(1);
  expect(await ben.messages.innerText()).toMatch(/Ann wins/);
});
