import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inject, onTestFinished } from "vitest";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { textOf } from "./messages.ts";
import { runCli, settingsFor } from "./process.ts";
import { rawStore } from "./raw-store.ts";
import { IN_MEMORY, scratchFolder } from "./scratch.ts";

export const EXAMPLE = fs.readFileSync("examples/coins.mjs", "utf8");

/** A project whose `rochambeau/discord` is the real one, behind `unreliable.mjs`. */
function installBeside(source) {
  const cwd = scratchFolder(IN_MEMORY);
  const folder = join(cwd, "node_modules/rochambeau");
  for (const each of [folder, join(cwd, "data")]) fs.mkdirSync(each, { recursive: true });
  fs.writeFileSync(join(folder, "package.json"), '{ "exports": { "./discord": "./index.mjs" } }');
  fs.copyFileSync("test/attach/unreliable.mjs", join(folder, "index.mjs"));
  fs.symlinkSync(resolve("node_modules/discord.js"), join(folder, "../discord.js"), "junction");
  fs.writeFileSync(join(cwd, "coins.mjs"), source);
  // In a container with no volume, the default store is opened only if it is there.
  fs.writeFileSync(join(cwd, "data/rochambeau.sqlite"), "");
  return cwd;
}

/** The example as a real process, which is started again whenever it dies. A `seed` makes its hooks unreliable. */
export async function openCasino({ source = EXAMPLE, seed } = {}) {
  const cwd = installBeside(source);
  let skipped = 0;
  const discord = await startFakeDiscord({ clock: { now: () => Date.now() + skipped } });
  const guild = discord.addGuild({ name: "Club" });
  const channel = guild.addChannel({ name: "games" });
  const member = (name, options) => guild.addMember(discord.addUser({ name }), options).user;
  const [mod, lives] = [member("Mod", { manager: true }), []];
  const DIST = pathToFileURL(join(inject("compiledCli"), "../..")).href;

  let [open, up] = [true, start()];
  async function start() {
    await discord.disconnected();
    const env = { ...settingsFor(discord), DIST, HOOK_SEED: seed && `${seed} ${lives.length}` };
    const life = runCli([], { cwd, env, program: ["coins.mjs"] });
    // Registered last, so it runs before the process is killed.
    onTestFinished(() => {
      open = false;
    });
    life.child.stdin.on("error", () => {});
    lives.push(life);
    await life.says(/^Ready\.$/m);
    life.exited.then(() => {
      if (open) up = start();
    });
    return life;
  }
  onTestFinished(() => discord.close());
  await up;

  /** Gives the answer, or null if a kill took it. */
  async function act(send) {
    const life = await up;
    const exchange = await Promise.race([send(), life.exited]);
    return exchange?.answered ? exchange : null;
  }
  const command = (user, ...line) => act(() => discord.command(user, channel, ...line));
  const ledgerPath = join(cwd, "data/coins.json");
  return {
    mod,
    member,
    lives,
    command,
    ledgerPath,
    up: () => up,
    store: rawStore(join(cwd, "data/rochambeau.sqlite")),
    ledger: () =>
      fs.existsSync(ledgerPath)
        ? JSON.parse(fs.readFileSync(ledgerPath, "utf8"))
        : { coins: {}, bets: {} },
    /** Does nothing if the message no longer has that button. */
    click: (user, message, label) =>
      act(() => {
        const buttons = message?.deleted === false ? message.components : [];
        const found = buttons.flatMap((row) => row.components).find((it) => it.label === label);
        return found && !found.disabled ? discord.click(user, message, label) : null;
      }),
    profile: async (user) => textOf(await command(user, "profile")),
    /** The bot keeps Discord's time, so nobody need wait. */
    async downFor(ms) {
      skipped += ms;
      await (await up).kill();
      await up;
    },
    /** What `unreliable.mjs` has printed under this name, in every life. */
    noted: (name) =>
      lives.flatMap(({ output }) =>
        [...output.matchAll(new RegExp(`^${name} (.+)\n`, "gm"))].map(([, it]) => JSON.parse(it)),
      ),
  };
}
