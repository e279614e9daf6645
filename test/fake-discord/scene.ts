import { once } from "node:events";
import { Client, GatewayIntentBits } from "discord.js";
import { onTestFinished } from "vitest";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";

export const option = (type, name, more = {}) => ({ type, name, description: name, ...more });
export const button = (id, more = {}) => ({ type: 2, style: 1, label: id, custom_id: id, ...more });
export const row = (...components) => ({ type: 1, components });

/** Discord's error code for a refused request, or "accepted". */
export const codeOf = (request) =>
  request.then(
    () => "accepted",
    (error) => error.code,
  );

export const ORDER = {
  name: "order",
  description: "Order something",
  options: [
    option(1, "tea", {
      options: [
        option(3, "kind", { required: true, choices: [{ name: "Green", value: "green" }] }),
        option(4, "cups", { required: false, min_value: 1, max_value: 4 }),
        option(5, "milk"),
        option(6, "for"),
        option(7, "where", { channel_types: [0] }),
      ],
    }),
  ],
};

export function newClient(discord, options = {}) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { api: discord.apiUrl },
    ...options,
  });
  onTestFinished(() => client.destroy());
  return client;
}

export async function logIn(discord, options = {}) {
  const client = newClient(discord, options);
  await Promise.all([once(client, "clientReady"), client.login(discord.token)]);
  return client;
}

/** A fake Discord with one server and two members, and a real discord.js client that does as it is told. */
export async function scene(options = {}) {
  const clock = { time: Date.UTC(2026, 0, 1), now: () => clock.time };
  const discord = await startFakeDiscord({ clock, ...options });
  onTestFinished(() => discord.close());
  const [ann, bob] = ["Ann", "Bob"].map((name) => discord.addUser({ name }));
  const guild = discord.addGuild({ name: "Tea room", locale: "de" });
  guild.addMember(ann, { nick: "Annie", manager: true });
  guild.addMember(bob);
  const channel = guild.addChannel({ name: "general" });
  discord.seedCommand({ name: "hello", description: "Say hello" });
  discord.seedCommand(ORDER);
  const client = await logIn(discord);

  /** Acts as a user, and gives the interaction as the bot sees it with the pending exchange. */
  async function receive(act = () => discord.command(ann, channel, "hello")) {
    const received = once(client, "interactionCreate");
    const exchange = act();
    const [interaction] = await received;
    return { interaction, exchange };
  }

  async function replied(reply, place = channel) {
    const { interaction, exchange } = await receive(() => discord.command(ann, place, "hello"));
    await interaction.reply(reply);
    return { interaction, exchange: await exchange, message: (await exchange).message };
  }

  const send = (body, place = channel) =>
    client.rest.post(`/channels/${place.id}/messages`, { body });

  return { discord, clock, client, ann, bob, guild, channel, receive, replied, send };
}
