// Somebody else's bot, with a /ping of its own. Given an argument, it attaches Rochambeau, and builds on it.
import type { ChatInputCommandInteraction, Client } from "discord.js";
import type { Rochambeau } from "../../src/attach/index.ts";
import { runClient } from "./client.ts";

/** Without the warning that a store in a container is on no volume. */
const logger = { info() {}, warn() {}, error: console.error };

let rps: Rochambeau | undefined;

async function attachTo(client: Client): Promise<Rochambeau> {
  const { attach } = await import("../../src/attach/index.ts");
  rps = await attach(client, {
    store: process.env.STORE_URL,
    name: process.env.COMMAND_NAME,
    logger,
    onAccept() {},
    onResult() {},
  });
  return rps;
}

const say = (interaction: ChatInputCommandInteraction, content: string) =>
  interaction.reply({ content, allowedMentions: { parse: [] } });

/** Answers with the milliseconds that a read took, which the wire would otherwise hide. */
async function time(interaction: ChatInputCommandInteraction, found: () => Promise<boolean>) {
  const start = performance.now();
  await say(interaction, (await found()) ? String(performance.now() - start) : "Nothing");
}

function answer(interaction: ChatInputCommandInteraction): Promise<unknown> | undefined {
  const { commandName, options, user } = interaction;
  const guildId = interaction.guildId ?? "";
  switch (commandName) {
    case "bet": {
      const opponent = options.getUser("opponent");
      return rps?.play(interaction, { opponent, stakes: "100 coins", data: { coins: 100 } });
    }
    case "profile":
      return time(interaction, async () => Boolean((await rps?.stats(user.id, guildId))?.place));
    case "top":
      return time(interaction, async () => (await rps?.standings(guildId))?.length === 10);
    default:
      return say(interaction, "Pong");
  }
}

await runClient(
  async (interaction) => {
    if (rps?.owns(interaction) || !interaction.isChatInputCommand()) return;
    await answer(interaction);
  },
  process.argv[2] ? attachTo : undefined,
);
