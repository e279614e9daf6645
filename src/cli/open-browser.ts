import { spawn } from "node:child_process";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer.exe" };

/** A failure is no matter, as the address is printed too. */
export function openBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
