import { Client, Events, GatewayIntentBits, type Interaction } from "discord.js";

/** A discord.js bot as its guide would have it: default caches, and the Guilds intent. */
export async function runClient(
  answer: (interaction: Interaction) => unknown,
  prepare?: (client: Client) => Promise<{ readonly ready: Promise<void> }>,
): Promise<void> {
  const { DISCORD_API_URL: api, DISCORD_TOKEN: token } = process.env;
  if (!api)
    throw new Error("The reference bots run only against the fake Discord: use npm run bench.");

  // With its usual 50 requests a second, that limit would be all that is measured.
  const rest = { api, globalRequestsPerSecond: Number.POSITIVE_INFINITY };
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest });
  client.on(Events.InteractionCreate, answer);
  const guest = await prepare?.(client);
  client.once(Events.ClientReady, async () => {
    await guest?.ready;
    console.log("Ready.");
  });
  await client.login(token);
}
