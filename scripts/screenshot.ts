import { fileURLToPath } from "node:url";
import { startDemo } from "../src/cli/commands/demo.ts";
import { launchBrowser, openAs } from "./browser.ts";

const THROWS = ["Rock", "Paper", "Scissors", "Paper", "Rock"];
const LEAST_ROUNDS = 30;

const path = fileURLToPath(new URL("../docs/screenshot.png", import.meta.url));
const browser = await launchBrowser();
const demo = await startDemo({ PORT: "0", LOG_LEVEL: "warn" });
try {
  const ann = await openAs(browser, demo.url, "Ann", { viewport: { width: 1000, height: 720 } });
  await ann.send("/rps play format:match level:random");
  // On into the first set, and then to a moment worth showing.
  const tense = ann.messages
    .last()
    .locator(".content")
    .getByText(/(game|set) point/i);
  for (let round = 0; round < LEAST_ROUNDS || (await tense.count()) === 0; round += 1) {
    await ann.click(THROWS[round % THROWS.length] ?? "Rock");
  }
  await ann.screenshot(path);
  console.log(`Wrote ${path}`);
} finally {
  await browser.close();
  await demo.stop();
}
