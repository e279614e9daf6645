import { expect, onTestFinished, test } from "vitest";
import { browserPath, launchBrowser, NO_BROWSER, openAs } from "../../scripts/browser.ts";

const skipped = !browserPath && !process.env.CI;
if (skipped) process.stderr.write(`Skipping the demo's browser tests. ${NO_BROWSER}\n`);

/** Shared by a worker's test files. It ends with that process. */
const browser = skipped ? null : await launchBrowser();

/** Skipped where there is no browser, except in CI, where it fails. */
export const browserTest = (name, body) => test.skipIf(skipped)(name, body, 90_000);

/** Any console error or outside request fails the test. */
export async function visit(url, member, screen) {
  const visitor = await openAs(browser, url, member, screen);
  onTestFinished(async () => {
    const faults = [...visitor.faults];
    await visitor.page.close();
    expect(faults).toEqual([]);
  });
  return visitor;
}

export async function newPage() {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  return page;
}
