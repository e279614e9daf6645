import { expect, onTestFinished } from "vitest";
import { PHONE } from "../../scripts/browser.ts";
import { startDemo } from "../../src/cli/commands/demo.ts";
import { browserTest, visit } from "./browser.ts";

async function started() {
  const demo = await startDemo({ PORT: "0", LOG_LEVEL: "silent" });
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

  for (let round = 1; await ann.button("Rock").isEnabled(); round += 1) {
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

browserTest("one click starts a match on a phone, and an edit moves nothing", async () => {
  const demo = await started();
  const { name } = demo.members.at(-1);
  const visitor = await visit(demo.url, name, { viewport: PHONE });
  await visitor.page.getByRole("button", { name: "Send /rps play" }).click();
  const paper = visitor.button("Paper");
  await paper.focus();
  const before = await paper.boundingBox();
  await visitor.press("Enter");
  await visitor.press("Enter");

  expect(await visitor.messages.innerText()).toContain("Round 3");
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
