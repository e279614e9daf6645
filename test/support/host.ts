import { Client } from "discord.js";
import { onTestFinished } from "vitest";
import { attachWith } from "../../src/attach/attach.ts";
import { openClub } from "./club.ts";

/** A discord.js bot with a `/ping` of its own, which answers whatever `rps` does not own. */
export function newHost({ discord }, options = {}) {
  const client = new Client({ intents: [], rest: { api: discord.apiUrl }, ...options });
  const host = { client, rps: null, login: () => client.login(discord.token) };
  client.on("interactionCreate", (interaction) => {
    if (!host.rps?.owns(interaction))
      interaction.reply({ content: "Pong", allowedMentions: { parse: [] } });
  });
  onTestFinished(() => client.destroy());
  return host;
}

/** A club whose bot is a guest in a host's. `attach` may be called again after `rps.close()`. */
export async function openHostedClub({ attach: given, client, ...options } = {}) {
  const club = await openClub({ ...options, start: false });
  const host = newHost(club, client);
  const lines = [];
  const logger = Object.fromEntries(
    ["info", "warn", "error"].map((level) => [level, (line) => lines.push(line)]),
  );
  async function attach(more = {}, to = host) {
    const rps = await attachWith(club.clock, to.client, {
      store: `sqlite://${club.path}`,
      backupDir: false,
      logger,
      ...more,
    });
    club.adopt({ idle: rps.idle, stop: rps.close });
    to.rps = rps;
    return rps;
  }
  if (given !== false) {
    await attach(given);
    await host.login();
    await host.rps.ready;
  }
  /** A heartbeat takes 41 s of real time, and an interaction is as good evidence. */
  const waitHeard = async (ms) => {
    await club.wait(ms);
    await club.rps(club.mod, "help");
    await club.wait(1000);
  };
  return { ...club, host, lines, attach, waitHeard };
}
