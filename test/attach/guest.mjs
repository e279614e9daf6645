// A host that reports what Rochambeau changed and loaded in its process, and then only destroys its client.
import { once } from "node:events";
import { Session } from "node:inspector";
import { cachedDataVersionTag } from "node:v8";
import { Client, Events } from "discord.js";

const state = () => ({
  listeners: process.eventNames().map((name) => [String(name), process.listenerCount(name)]),
  flags: cachedDataVersionTag(),
  // zod keeps two of its own, in any program that imports it.
  globals: Reflect.ownKeys(globalThis)
    .map(String)
    .filter((name) => !name.startsWith("__zod_")),
  env: { ...process.env },
  errors: [Error.stackTraceLimit, String(Error.prepareStackTrace)],
});
const dispatcher = () => globalThis[Symbol.for("undici.globalDispatcher.1")];

function loadedPackages() {
  const [session, names] = [new Session(), new Set()];
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) =>
    names.add(/.*node_modules\/([^/]+)/.exec(params.url)?.[1]),
  );
  session.post("Debugger.enable");
  session.disconnect();
  return [...names];
}

const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL } });
await Promise.all([once(client, Events.ClientReady), client.login(process.env.DISCORD_TOKEN)]);
const [before, theirs] = [state(), dispatcher()];

const { attach } = await import(process.argv[2]);
await (await attach(client, { store: "sqlite://rps.sqlite", onResult() {} })).ready;
const report = { before, after: state(), sameDispatcher: dispatcher() === theirs };
console.log(JSON.stringify({ ...report, loaded: loadedPackages() }));

await once(process.stdin.resume(), "end");
await client.destroy();
