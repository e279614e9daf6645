import type { FakeDiscord } from "../../fake-discord/fake-discord.ts";
import type { OptionValue } from "../../fake-discord/interactions/command-action.ts";
import type { Exchange } from "../../fake-discord/interactions/interaction.ts";
import type { Channel, Message } from "../../fake-discord/world/entities.ts";
import type { User } from "../../fake-discord/world/user.ts";
import { fieldToComplete, readLine, splitLine } from "./command-line.ts";
import { appsFor, offersTo } from "./offers.ts";
import type { PracticeServer } from "./practice-server.ts";
import type { Act, Completion, Unfinished } from "./protocol.ts";
import { LOCALES } from "./view.ts";

const FAILED = "This interaction failed";
const SILENT = "The application did not respond";
const SKIPS = { hour: 3_600_000, day: 86_400_000 };

/** Does what a member asked for, and returns the bot's answer. Throws what they should be told instead. */
export async function perform(
  server: PracticeServer,
  user: User,
  act: Act,
): Promise<Message | null> {
  const { time } = server;
  if (act.kind !== "skip") {
    // An interaction has three seconds, which a skip would use up.
    const work = () => actInDiscord(server, user, act);
    return time ? time.steadily(work) : work();
  }
  if (!time) throw new Error("This server cannot skip ahead.");
  await time.skip(SKIPS[act.by]);
  return null;
}

async function actInDiscord(
  server: PracticeServer,
  user: User,
  act: Exclude<Act, { kind: "skip" }>,
): Promise<Message | null> {
  const { discord, guild } = server;
  switch (act.kind) {
    case "send": {
      const channel = entered(discord, user, act.channel);
      if (act.line.startsWith("/"))
        return answer(command(discord, user, channel, act.line), SILENT);
      channel.say(user, act.line);
      return null;
    }
    case "app": {
      const channel = entered(discord, user, act.channel);
      const target = discord.users.get(act.target);
      const isOffered = appsFor(discord, user, channel).some(({ name }) => name === act.name);
      if (!target || !isOffered) throw new Error("That is not in the Apps menu.");
      return answer(discord.userCommand(user, channel, act.name, target), SILENT);
    }
    case "click": {
      // By its id alone: in Discord too, a click may come from a screen that is behind.
      const { customId } = act;
      return answer(discord.click(user, seen(discord, user, act.message), { customId }), FAILED);
    }
    case "select": {
      const message = seen(discord, user, act.message);
      return answer(discord.select(user, message, act.customId, act.values), FAILED);
    }
    case "dismiss": {
      const message = seen(discord, user, act.message);
      if (!message.ephemeralFor) throw new Error("Only a private message can be dismissed.");
      discord.deleteMessage(message);
      return null;
    }
    case "language":
      if (!LOCALES.includes(act.locale)) throw new Error("Discord has no such language.");
      (act.of === "member" ? user : guild).locale = act.locale;
      return null;
  }
}

/** Asks the bot what it suggests for the option that a line ends in. */
export async function complete(
  { discord }: PracticeServer,
  user: User,
  { channel: channelId, line }: Unfinished,
): Promise<readonly Completion[]> {
  const channel = discord.channels.get(channelId);
  if (!channel?.admits(user)) return [];
  const split = splitLine(offersTo(discord, user, channel), line);
  const field = fieldToComplete(split);
  if (!split || !field) return [];
  const { name } = field.option;
  const typed = { [name]: field.text.trim() };
  return (await discord.autocomplete(user, channel, split.offer.path, name, typed)).suggestions;
}

function command(discord: FakeDiscord, user: User, channel: Channel, line: string) {
  const { offer, values } = readLine(offersTo(discord, user, channel), line);
  const named = (id: string) =>
    discord.users.get(id) ??
    discord.channels.get(id) ??
    channel.guild?.roles.find((role) => role.id === id);
  const options = [...values].map(([{ name, byId }, value]): [string, OptionValue | undefined] => [
    name,
    byId ? named(String(value)) : value,
  ]);
  return discord.command(user, channel, offer.path, Object.fromEntries(options));
}

function entered(discord: FakeDiscord, user: User, id: string): Channel {
  const channel = discord.channels.get(id);
  if (!channel?.admits(user)) throw new Error("You cannot see that channel.");
  return channel;
}

function seen(discord: FakeDiscord, user: User, id: string): Message {
  const message = discord.message(id);
  if (!message?.channel.visibleTo(user).includes(message)) throw new Error("That message is gone.");
  return message;
}

async function answer(exchange: Promise<Exchange>, silence: string): Promise<Message | null> {
  const { answered, message } = await exchange;
  if (!answered) throw new Error(silence);
  return message;
}
