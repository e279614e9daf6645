import { expect, onTestFinished } from "vitest";
import { PHONE } from "../../scripts/browser.ts";
import { startDemo } from "../../src/cli/commands/demo.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { textOf } from "../support/messages.ts";
import { READING_TIME } from "../support/reading.ts";
import { browserTest, visit } from "./browser.ts";

async function started(port = "0", clock = undefined) {
  const demo = await startDemo({ PORT: port, LOG_LEVEL: "silent" }, clock);
  onTestFinished(demo.stop);
  return demo;
}

browserTest("a game is played to its result by buttons and by /rps move", async () => {
  const demo = await started();
  const ann = await visit(demo.url, "Ann");
  const ben = await visit(demo.url, "Ben");
  await ann.page.keyboard.type("/rps play format:game");
  await ann.press("Enter");
  const board = ann.messages.first();
  expect(await board.innerText()).toContain("Love-all");

  for (let round = 1; await ann.button("Rock").isVisible(); round += 1) {
    if (round === 2) await ann.send("/rps move choice:paper");
    else await ann.click("Rock");
    await board.getByText(new RegExp(`Round ${round + 1}\\b|${round} rounds`)).waitFor();
  }
  const [result] = (await board.innerText()).match(/(Ann|Computer).* wins/);
  expect(await ann.messages.last().innerText()).toContain("Only you can see this");

  await ben.messages.getByText(result).waitFor();
  expect(await ben.messages.count()).toBe(1);
  await ann.page.reload();
  await board.getByText(result).waitFor();
  await ann.click("Dismiss message");
  await expect.poll(() => ann.messages.count()).toBe(1);
});

browserTest("the bot's suggestions follow the typing, and one can be picked and sent", async () => {
  const ann = await visit((await started()).url, "Ann");
  await ann.page.keyboard.type("/rps-admin settings timezone:new yo");
  await ann.page.getByRole("option", { name: "America/New_York" }).waitFor();
  await ann.page.keyboard.press("Tab");
  await ann.page.keyboard.type("clock:30");
  await ann.press("Enter");
  expect(await ann.messages.last().innerText()).toMatch(/30 seconds.*America\/New_York/s);
});

browserTest("on a phone, a throw moves no button", async () => {
  const demo = await started();
  const { name } = demo.members.at(-1);
  const visitor = await visit(demo.url, name, { viewport: PHONE });
  await visitor.send("/rps play");
  // The menus go with the first throw.
  await visitor.click("Rock");
  const paper = visitor.button("Paper");
  await paper.focus();
  const before = await paper.boundingBox();
  await visitor.press("Enter");
  await visitor.press("Enter");

  expect(await visitor.messages.innerText()).toContain("Round 4");
  expect(await paper.boundingBox()).toEqual(before);
  expect(await paper.evaluate((button) => button.matches(":focus"))).toBe(true);
  for (const part of ["html", ".scroller"]) {
    expect(await visitor.page.locator(part).evaluate((it) => it.scrollWidth)).toBe(PHONE.width);
  }
});

browserTest("a mistyped line is kept, and a silent bot is reported", async () => {
  const demo = await started();
  const ann = await visit(demo.url, "Ann");
  const alert = ann.page.getByRole("alert");
  await ann.send("/rps ply");
  expect(await alert.innerText()).toContain("not a command");
  expect(await ann.box.inputValue()).toBe("/rps ply");

  await ann.send("/rps play");
  await demo.bot.stop();
  await ann.click("Rock");
  expect(await alert.innerText()).toBe("This interaction failed");
});

browserTest("a newcomer gets from the welcome to a result by clicks alone", async () => {
  const demo = await started();
  const ann = await visit(demo.url, "Ann", { viewport: PHONE });
  await ann.click("Send /rps help", ann.page.locator(".welcome"));
  await ann.click("Quick game");
  await ann.page.waitForTimeout(READING_TIME);
  expect(await ann.button("Length").innerText()).toContain("Game");
  const [label] = await ann.page
    .locator(".entry .label", { hasText: "Tiebreak" })
    .allTextContents();
  await ann.select("Length", label);
  expect(await ann.button("Length").innerText()).toBe(label);
  while (await ann.button("Rock").isVisible()) await ann.click("Rock");

  const verdict = ann.messages.last().getByText(/(Ann|Computer) wins/);
  expect((await verdict.boundingBox()).y).toBeGreaterThan(0);
});

browserTest("a member's Apps menu challenges them", async () => {
  const demo = await started();
  const ann = await visit(demo.url, "Ann");
  await ann.page.getByLabel("Apps for Ben").click();
  await ann.page.getByRole("button", { name: "Challenge to RPS" }).click();
  await ann.button("Accept").waitFor();
  expect(await ann.messages.last().innerText()).toMatch(/used\s+Challenge to RPS.*@Ben/s);
});

browserTest("the reply to a button far up the channel comes into sight", async () => {
  const demo = await started();
  const ann = await visit(demo.url, "Ann", { viewport: PHONE });
  await ann.send("/rps play");
  const [general] = demo.guild.channels;
  for (let n = 1; n <= 30; n++) general.say(demo.members[1], `Chat ${n}`);
  await ann.messages.getByText("Chat 30").waitFor();
  await ann.click("Resign");
  const top = async () => (await ann.button("Confirm").boundingBox()).y;
  await expect.poll(top, { timeout: 10_000 }).toBeLessThan(PHONE.height);
});

browserTest("word that the demo has stopped goes when it is back", async () => {
  const demo = await startDemo({ PORT: "0", LOG_LEVEL: "silent" });
  const ann = await visit(demo.url, "Ann");
  await demo.stop();
  await ann.send("/rps help");
  const alert = ann.page.getByRole("alert");
  expect(await alert.innerText()).toContain("has stopped");

  await started(new URL(demo.url).port);
  await alert.waitFor({ state: "detached" });
  expect(ann.faults.splice(0).filter((fault) => !/ERR_CONNECTION/.test(fault))).toEqual([]);
});

/** Ann on a phone, where time stands still between the two presses of a double click. */
async function clumsy(chat) {
  const clock = fakeClock(Date.now());
  const demo = await started("0", clock);
  const ann = await visit(demo.url, "Ann", { viewport: PHONE });
  const [[general], ben] = [demo.guild.channels, demo.members[1]];
  let lines = 0;
  async function doubleClick(label) {
    for (let n = 0; n < chat; n++) general.say(ben, `Chat ${++lines}`);
    if (chat > 0) await ann.messages.getByText(`Chat ${lines}`).waitFor();
    await clock.advance(READING_TIME);
    const beneath = await ann.doubleClick(label);
    await ann.page.keyboard.press("Escape");
    await clock.advance(READING_TIME);
    return beneath;
  }
  const board = () => general.messages.findLast((each) => each.author.bot && !each.ephemeralFor);
  return { demo, ann, ben, doubleClick, board };
}

for (const chat of [0, 1]) {
  browserTest(`with ${chat} lines of chat below, a double click does no harm`, async () => {
    const { ann, doubleClick, board } = await clumsy(chat);
    await ann.send("/rps help");
    await doubleClick("Quick game");
    expect(textOf(board())).toContain("Round 1");
    await ann.click("Rock");
    await doubleClick("Resign");
    expect(textOf(board())).toContain("Round 2");
    await ann.click("Confirm");
    await doubleClick("Rematch");
    expect(textOf(board())).toContain("Round 1");
  });
}

browserTest("a double click on a group's last throw does not land on Again", async () => {
  const { demo, ann, ben, doubleClick, board } = await clumsy(0);
  await ann.send("/rps group");
  await demo.discord.click(ben, board(), "Rock");
  await ann.click("Rock");
  await ann.click("Reveal");
  await demo.discord.click(ben, board(), "Scissors");
  await ann.messages.getByText("✅ has thrown").waitFor();
  expect(await doubleClick("Rock")).not.toContain("Again");
});
