// Somebody else's bot, with a /ping of its own. Given an argument, it attaches Rochambeau.
import type { Client } from "discord.js";
import type { Rochambeau } from "../../src/attach/index.ts";
import { runClient } from "./client.ts";

/** Without the warning that a store in a container is on no volume. */
const logger = { info() {}, warn() {}, error: console.error };

let rps: Rochambeau | undefined;

async function attachTo(client: Client): Promise<Rochambeau> {
  const { attach } = await import("../../src/attach/index.ts");
  rps = await attach(client, { store: process.env.STORE_URL, logger, onResult() {} });
  return rps;
}

await runClient(
  async (interaction) => {
    if (rps?.owns(interaction) || !interaction.isChatInputCommand()) return;
    await interaction.reply({ content: "Pong", allowedMentions: { parse: [] } });
  },
  process.argv[2] ? attachTo : undefined,
);
