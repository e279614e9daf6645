import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { startDemo } from "../../src/cli/commands/demo.ts";
import { runCli } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";
import { joinDemo } from "./member.ts";

const demo = await startDemo({ PORT: "0", LOG_LEVEL: "silent" });
afterAll(() => demo.stop());

test("the demo leaves a real bot's settings and store alone", async () => {
  const cwd = scratchFolder();
  const settings = "DISCORD_TOKEN=…\nDISCORD_GUILD_ID=x\nSTORE_URL=sqlite://real.sqlite\nPORT=0";
  writeFileSync(join(cwd, ".env"), settings);
  const run = runCli(["demo"], { cwd });
  const [url] = await run.says(/http:\/\/127\.0\.0\.1:\d+/);
  expect(await (await joinDemo(url, "ben")).send("/rps play")).toContain("Love-all");
  expect(run.output).not.toMatch(/invite/i);
  expect(readdirSync(cwd)).toEqual([".env"]);
  if (process.platform !== "win32") expect(await run.kill("SIGINT")).toBe(0);
});

test("a port in use, or no port at all, is refused by the name PORT", async () => {
  const run = runCli(["demo"], { cwd: scratchFolder(), env: { PORT: new URL(demo.url).port } });
  expect(await run.exited).toBe(1);
  expect(run.output).toMatch(/^Port \d+ is in use\. Set PORT/);
  for (const PORT of ["http", "65536", "-1", "1.5"]) {
    await expect(startDemo({ PORT })).rejects.toThrow(/^PORT must be/);
  }
});

test.each([
  ["another host name", 403, "/", { host: "example.test" }],
  ["another origin", 403, "/act", { origin: "http://example.test" }, "{}"],
  ["a large body", 413, "/act", {}, "x".repeat(20_000)],
  ["broken JSON", 400, "/act", {}, "{"],
  ["an unknown action", 400, "/act", {}, '{"kind":"dance"}'],
  ["an unknown member", 404, "/?member=Zed", {}],
  ["a file outside the page", 404, "/..%2Fpackage.json", {}],
])("%s is refused with %i", async (_, status, path, headers, body) => {
  const asked = request(demo.url + path, { method: body ? "POST" : "GET", headers }).end(body);
  const [response] = await once(asked, "response");
  response.resume();
  expect(response.statusCode).toBe(status);
});

test("another origin cannot follow the feed", async () => {
  const socket = new WebSocket(`${demo.url}/feed`, { origin: "http://example.test" });
  await expect(once(socket, "open")).rejects.toThrow(/403/);
});

test.each([
  ["/rps ply", /not a command.*\/rps play/],
  ["/rps play formt:game", /no option "formt".*format/],
  ["/rps play format:game levl:x", /no option "levl"/],
  ["/rps play format:long", /"format" must be one of game, /],
  ["/rps play format:", /"format" needs a value/],
  ["/rps play format:game format:set", /given twice/],
  ["/rps move", /requires the option "choice"/],
])("%s gets a hint", async (line, hint) => {
  expect(await (await joinDemo(demo.url, "Ann")).send(line)).toMatch(hint);
});

test("a private reply is out of other members' reach", async () => {
  const reply = JSON.parse(await (await joinDemo(demo.url, "Dev")).send("/rps help"));
  expect(reply.private).toBe(true);
  const ben = await joinDemo(demo.url, "Ben");
  expect(JSON.stringify(ben.view)).not.toContain(reply.id);
  expect((await ben.act({ kind: "dismiss", message: reply.id })).problem).toMatch(/gone/);
});
