import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { loadValues } from "../../src/cli/env-file.ts";
import { botSettings } from "../../src/cli/settings.ts";
import { SetupError } from "../../src/runtime/setup-error.ts";
import { scratchFile } from "../db/scratch-file.ts";

const TOKEN = "s3cret.t0ken";
const DEFAULTS = {
  token: TOKEN,
  guildId: null,
  apiUrl: null,
  backupDir: null,
  store: { kind: "sqlite", path: "data/rochambeau.sqlite", isDefault: true },
  transport: "gateway",
  shards: null,
  host: null,
  port: 3000,
  metricsPort: null,
  logLevel: "info",
};
const EXAMPLE = readFileSync(new URL("../../.env.example", import.meta.url), "utf8");
const LINE = `DISCORD_TOKEN=${TOKEN}`;
const utf16 = (text) => Buffer.from(text, "utf16le");

function read(content, processEnv = {}, name = ".env") {
  const path = scratchFile(name);
  writeFileSync(path, content);
  const warnings = [];
  return { values: loadValues(dirname(path), processEnv, (line) => warnings.push(line)), warnings };
}

describe(".env", () => {
  it.each(
    Object.entries({
      "a byte-order mark": `\ufeff${LINE}`,
      CRLF: `# Mine\r\n${LINE}\r\n`,
      CR: `# Mine\r${LINE}\r`,
      "UTF-16": utf16(`\ufeff${LINE}\r\n`),
      "UTF-16 added to UTF-8": Buffer.concat([Buffer.from(EXAMPLE), utf16(`${LINE}\r\n`)]),
      "UTF-16 with no mark": utf16(`${LINE}\r\n`),
      "an ANSI comment": Buffer.from(`# Jos\xe9\n${LINE}`, "latin1"),
      "German quotes": `DISCORD_TOKEN=„${TOKEN}“`,
      "another program's values": `KEY="a\\nb"\nDB_PORT=1\ndb.port=1\n${LINE}`,
      "an empty pair of quotes below": `${LINE}\nDISCORD_TOKEN="" # fill in`,
      spaces: `  DISCORD_TOKEN \t=\u00a0${TOKEN}\u200b  `,
      "straight quotes": `DISCORD_TOKEN=" ${TOKEN}"`,
      "curly quotes and a comment": `DISCORD_TOKEN=‘${TOKEN}’ # the bot’s`,
      export: `export ${LINE}`,
      "a comment": `${LINE} # mine`,
      "lower case": LINE.toLowerCase(),
      "a Bot prefix": `DISCORD_TOKEN=“Bot ${TOKEN}”`,
      "the example filled in": EXAMPLE.replace("DISCORD_TOKEN=", LINE),
      "the example left below": `${LINE}\n${EXAMPLE}`,
    }),
  )("reads the same with %s", (_, content) => {
    const { values, warnings } = read(content);
    expect(botSettings(values)).toEqual(DEFAULTS);
    expect(warnings).toEqual([]);
  });

  it.each([
    ["``", String.raw`C:\new\rps #1\Ann's.sqlite`],
    ["''", String.raw`C:\new\rps#1.sqlite`],
    ['""', String.raw`C:\games\club #1\Ann's.sqlite`],
    ["“”", String.raw`C:\new\José's.sqlite`],
    ["  ", String.raw`C:\new\José's.sqlite`],
  ])("keeps a Windows path whole in %j", ([open, close], path) => {
    const { values } = read(`${LINE}\nSTORE_URL=${open}sqlite://${path}${close}`);
    expect(botSettings(values).store.path).toBe(path);
  });

  it.each([
    ["STORE_URL", String.raw`STORE_URL="sqlite://C:\new\s3cret.sqlite"`],
    ["STORE_URL", String.raw`STORE_URL="sqlite://C:\s3cret\r"`],
    ["STORE_URL", "STORE_URL=“sqlite://s3cret #1.sqlite”"],
    ["STORE_URL", "STORE_URL='sqlite://s3cret #1/Ann's.sqlite'"],
    ["STORE_URL", "STORE_URL=sqlite://s3cret#1.sqlite"],
    ["STORE_URL", 'STORE_URL=sqlite://s3cret.sqlite"'],
    ["STORE_URL", "STORE_URL=sqlite://Jos\xe9/s3cret.sqlite", "latin1"],
    ["STORE_URL", "STORE_URL sqlite://s3cret.sqlite"],
    ["DISCORD_TOKEN", `DISCORD_TOKEN=\x93${TOKEN}\x94`, "latin1"],
    ["BACKUP_DIR", String.raw`BACKUP_DIR=D:\C#\s3cret`],
    ["BACKUP_DIR", "BACKUP_DIR=s3cret#2"],
    ["PORT", "set PORT=4000"],
    ["PORT", "$env:port = 4000"],
    ["PORT", 'OTHER="stray\nPORT=4000\nLAST=stray"'],
  ])("refuses %s in %j, and says how to write it", (name, line, encoding = "utf8") => {
    const attempt = () => botSettings(read(Buffer.from(`${LINE}\n${line}`, encoding)).values);
    expect(attempt).toThrow(new RegExp(`^${name} cannot be read.* ${name}=value`));
    expect(attempt).not.toThrow("s3cret");
  });

  it.each([
    ["", { PORT: "1", port: "2" }],
    ["", { port: "2", PORT: "1" }],
    ["PORT=1", { port: "2" }],
    ["PORT=1\nport=2", {}],
    ["port=2", { Port: "1" }],
  ])("prefers the exact name, given %j and %j", (lines, env) => {
    expect(botSettings(read(`${LINE}\n${lines}`, env).values).port).toBe(1);
  });

  it.each(["Note: set the port below", "[transport]", "; PORT=4000", "// PORT=4000", "REM PORT=1"])(
    "takes no setting from %j",
    (line) => expect(botSettings(read(`${LINE}\n${line}`).values)).toEqual(DEFAULTS),
  );

  it("keeps a quoted value that begins with #", () => {
    expect(botSettings(read(`${LINE}\nBACKUP_DIR="#old"`).values).backupDir).toBe("#old");
  });

  it("yields to the real environment, unless that is empty", () => {
    expect(read("A=file\nB=file", { A: "real", B: " " }).values).toEqual({ A: "real", B: "file" });
  });

  it("points out a line that is no setting, without quoting it", () => {
    const { warnings } = read(`# Mine\n${TOKEN}`);
    expect(warnings).toEqual([expect.stringContaining("Line 2")]);
    expect(warnings[0]).not.toContain(TOKEN);
  });

  it("points out .env.txt", () => {
    expect(read(LINE, {}, ".env.txt")).toEqual({
      values: {},
      warnings: [expect.stringMatching(/\.env\.txt .*rename/)],
    });
  });

  it("reports a .env that cannot be read", () => {
    const path = scratchFile(".env");
    mkdirSync(path);
    expect(() => loadValues(dirname(path), {})).toThrow(SetupError);
  });
});

describe("botSettings", () => {
  it("reads every setting", () => {
    const settings = botSettings({
      DISCORD_TOKEN: '"x"',
      DISCORD_GUILD_ID: "123456789012345678",
      DISCORD_API_URL: "http://127.0.0.1:4000/api/v10/",
      STORE_URL: "memory://",
      LOG_LEVEL: "DEBUG",
    });
    expect(settings).toMatchObject({
      token: "x",
      guildId: "123456789012345678",
      apiUrl: "http://127.0.0.1:4000/api",
      store: { kind: "memory" },
      logLevel: "debug",
    });
  });

  it("gives the set-up steps when there is no token", () => {
    expect(() => botSettings(read(EXAMPLE).values)).toThrow(/Developer Portal.*Reset Token/s);
  });

  it.each([
    ["DISCORD_TOKEN", `${TOKEN}\nmore`],
    ["DISCORD_TOKEN", `${TOKEN}…`],
    ["DISCORD_GUILD_ID", TOKEN],
    ["DISCORD_GUILD_ID", "9".repeat(20)],
    ["DISCORD_API_URL", TOKEN],
    ["DISCORD_API_URL", "localhost:4000"],
    ["DISCORD_API_URL", `http://me:${TOKEN}@127.0.0.1/api`],
    ["STORE_URL", TOKEN],
    ["BACKUP_DIR", "false"],
    ["BACKUP_DIR", `$HOME/${TOKEN}`],
    ["LOG_LEVEL", TOKEN],
  ])("names %s, not its value, for %j", (name, value) => {
    const attempt = () => botSettings({ DISCORD_TOKEN: TOKEN, [name]: value });
    expect(attempt).toThrow(SetupError);
    expect(attempt).toThrow(name);
    expect(attempt).not.toThrow(TOKEN);
  });
});

describe("settings for several processes", () => {
  const settings = (values) => botSettings({ DISCORD_TOKEN: "x", ...values });

  it("reads the shards", () => {
    expect(settings({ SHARD_COUNT: "4", SHARD_IDS: "1, 3,1" }).shards).toEqual({
      count: 4,
      ids: [1, 3],
    });
    expect(settings({ SHARD_COUNT: "2" }).shards).toEqual({ count: 2, ids: [0, 1] });
  });

  it.each([
    [{ SHARD_IDS: "0" }, /needs SHARD_COUNT/],
    [{ SHARD_COUNT: "0" }, /SHARD_COUNT must/],
    [{ SHARD_COUNT: "2", SHARD_IDS: "2" }, /from 0 to 1/],
    [{ SHARD_COUNT: "2", TRANSPORT: "http" }, /are for the gateway/],
    [{ TRANSPORT: "pigeon" }, /gateway, http/],
    [{ METRICS_PORT: "on" }, /METRICS_PORT must/],
    [{ LISTEN_ADDRESS: "here" }, /LISTEN_ADDRESS must/],
  ])("refuses %o", (values, reason) => {
    expect(() => settings(values)).toThrow(reason);
  });
});
