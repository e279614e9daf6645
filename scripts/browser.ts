import { existsSync } from "node:fs";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";

export const DESKTOP = { width: 1200, height: 800 };
export const PHONE = { width: 360, height: 740 };

export const browserPath = [
  process.env.CHROMIUM_PATH,
  "/usr/bin/chromium",
  "/usr/bin/chromium-browser",
  "/usr/bin/google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
  "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
].find((path) => path && existsSync(path));

export const NO_BROWSER = "No Chromium was found. Install it, or set CHROMIUM_PATH.";

export function launchBrowser(): Promise<Browser> {
  if (!browserPath) throw new Error(NO_BROWSER);
  return chromium.launch({ executablePath: browserPath });
}

export interface Screen {
  viewport?: { width: number; height: number };
  theme?: "dark" | "light";
  /** Device pixels to each of the page's. */
  scale?: number;
}

/** Opens the demo at `url` in a tab of the member's own. */
export async function openAs(browser: Browser, url: string, member: string, screen: Screen = {}) {
  const { viewport = DESKTOP, theme = "dark", scale = 1 } = screen;
  const page = await browser.newPage({ viewport, colorScheme: theme, deviceScaleFactor: scale });
  page.setDefaultTimeout(15_000);
  const visitor = new Visitor(page, url);
  await page.goto(`${url}/?${new URLSearchParams({ member })}`);
  await visitor.box.waitFor();
  return visitor;
}

/** Someone at the demo's page. Each action returns once the bot has answered it. */
export class Visitor {
  readonly page: Page;
  readonly box: Locator;
  readonly messages: Locator;
  /** Console errors, and requests for anything but the demo. */
  readonly faults: string[] = [];

  constructor(page: Page, url: string) {
    this.page = page;
    this.box = page.locator("#box");
    this.messages = page.getByRole("article");
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && this.faults.push(line.text()));
    page.on("request", (request) => {
      if (!request.url().startsWith(`${url}/`)) this.faults.push(`Requested ${request.url()}`);
    });
  }

  /** Sends a line as it stands, with no help from the picker. */
  async send(line: string): Promise<void> {
    await this.box.fill(line);
    await this.box.press("Escape");
    await this.press("Enter");
  }

  async press(key: string): Promise<void> {
    await this.page.keyboard.press(key);
    await this.#answered();
  }

  /** The newest button with this label, or the one on `message`. */
  button(name: string | RegExp, message = this.messages): Locator {
    return message.getByRole("button", { name, exact: true }).last();
  }

  async click(name: string | RegExp, message = this.messages): Promise<void> {
    await this.button(name, message).click();
    await this.#answered();
  }

  /**
   * Two presses at a button's centre, the second on whatever the first has brought there. Returns the
   * labels of the buttons that came under any part of it, since a finger may land anywhere on it.
   */
  async doubleClick(name: string | RegExp, message = this.messages): Promise<string[]> {
    const button = this.button(name, message);
    await button.scrollIntoViewIfNeeded();
    const box = await button.boundingBox();
    if (!box) throw new Error(`${name} is not on the screen.`);
    const { mouse } = this.page;
    const press = async (clickCount: number) => {
      await mouse.down({ clickCount });
      await mouse.up({ clickCount });
      await this.#answered();
    };
    await mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await press(1);
    const beneath = await this.messages.locator(".button").evaluateAll(
      (all, { x, y, width, height }) =>
        all.flatMap((other) => {
          const { left, right, top, bottom } = other.getBoundingClientRect();
          const overlaps = left < x + width && right > x && top < y + height && bottom > y;
          return overlaps ? [other.textContent.trim()] : [];
        }),
      box,
    );
    await press(2);
    return beneath;
  }

  /** Picks by label from the newest select with this placeholder. */
  async select(placeholder: string, ...labels: string[]): Promise<void> {
    await this.button(placeholder).click();
    const menu = this.page.locator(":popover-open");
    for (const label of labels) await menu.getByText(label, { exact: true }).click();
    if (await menu.isVisible()) await this.button("Done", menu).click();
    await this.#answered();
  }

  /** Of the whole window, or of one part such as `messages.last()`. */
  async screenshot(path: string, part?: Locator): Promise<void> {
    await this.page.mouse.move(0, 0);
    await (part ?? this.page).screenshot({ path });
  }

  #answered(): Promise<void> {
    return this.page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
  }
}
