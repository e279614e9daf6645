import { expect, onTestFinished } from "vitest";
import { PHONE } from "../../scripts/browser.ts";
import { startDemo } from "../../src/cli/commands/demo.ts";
import { READING_TIME } from "../support/reading.ts";
import { browserTest, visit } from "./browser.ts";
import { joinDemo } from "./member.ts";

browserTest("on a phone, three members skip through a league's week to its podium", async () => {
  const demo = await startDemo({ PORT: "0", LOG_LEVEL: "silent" });
  onTestFinished(demo.stop);
  const [ann, ben, chloe] = await Promise.all(
    ["Ann", "Ben", "Chloé"].map((name) => visit(demo.url, name, { viewport: PHONE })),
  );
  const timekeeper = await joinDemo(demo.url, "Dev");
  const nextDay = () => timekeeper.act({ kind: "skip", by: "day" });
  async function readAndClick(visitor, label) {
    await visitor.page.waitForTimeout(READING_TIME);
    await visitor.click(label);
  }

  await ann.send("/rps tournament style:league format:point");
  for (const visitor of [ann, ben, chloe]) await visitor.click("Join");
  await readAndClick(ann, "Start");

  // One plays in the thread, and the other from My fixtures.
  await ben.messages.getByRole("link", { name: "#League" }).click();
  await readAndClick(ben, "Rock");
  await chloe.click("My fixtures");
  await readAndClick(chloe, "Ben");
  await readAndClick(chloe, "Paper");
  await ben.messages.getByText("your duel is over").waitFor();
  expect(await chloe.messages.last().innerText()).toContain("Chloé wins");

  for (let day = 0; day < 5; day += 1) await nextDay();
  await expect.poll(() => ann.messages.count()).toBe(2);
  expect(await ann.messages.last().innerText()).toContain("Champion: Chloé");
  expect(await ann.page.locator(".scroller").evaluate((it) => it.scrollWidth)).toBe(PHONE.width);
});
