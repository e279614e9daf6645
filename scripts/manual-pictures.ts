// Redraws docs/pictures from the gallery's screens.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { launchBrowser } from "./browser.ts";

/** The captions of the screens that stand side by side in each. */
const PICTURES = {
  duel: ["challenges · A challenge", "duels · On the clock"],
  "group-and-daily": ["group · The whole order", "daily · One win from solving it"],
  "cup-and-podium": ["tournaments · Bracket of 5, under way", "seasons · The podium"],
};
const SCENES = [
  "challenges/direct",
  "duels/rated",
  "group/five",
  "daily/puzzle",
  "tournaments/five",
  "seasons/finale",
];

const root = new URL("..", import.meta.url);
const gallery = ["--import", "tsx", "gallery/main.ts", "--languages", "en", "--scenes", ...SCENES];
execFileSync(process.execPath, gallery, { cwd: root, stdio: "inherit" });

const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  for (const [name, captions] of Object.entries(PICTURES)) {
    await page.goto(new URL("gallery/out/index.html", root).href);
    const screens = [];
    for (const caption of captions) {
      const figure = page.locator("figure", { has: page.getByText(caption, { exact: true }) });
      screens.push(await figure.locator(".phone").evaluate((phone) => phone.outerHTML));
    }
    await page.locator("body").evaluate((body, html) => {
      body.innerHTML = `<main style="display: inline-grid; grid: auto / auto-flow 360px; gap: 8px">${html}</main>`;
    }, screens.join(""));
    const path = fileURLToPath(new URL(`docs/pictures/${name}.png`, root));
    await page.locator("main").screenshot({ path });
  }
} finally {
  await browser.close();
}
