import { SECOND } from "../../src/runtime/clock.ts";
import { labelsOf, textOf } from "./messages.ts";

/** In steps, so that one deadline can lead to the next. */
export async function pass(club, ms, step = 30 * SECOND) {
  for (let left = ms; left > 0; left -= step) await club.wait(Math.min(step, left));
}

/** A list of each message from now on that notifies someone, as it first appeared. */
export function pingsOf(discord) {
  const pings = [];
  discord.on("messageCreate", (message) => {
    if (message.pinged.length > 0) pings.push(message.snapshot());
  });
  return pings;
}

/** Whether a message still counts down, or asks people to come. */
export const beckons = (message) =>
  /:R>/.test(textOf(message)) || labelsOf(message).some((it) => ["Ready", "Check in"].includes(it));

/** Adds a thread of this kind to a club, with Ann, Bob and the bot in it. */
export const inThread =
  (kind) =>
  ({ guild, channel, discord, ann, bob }) => {
    const thread = guild.addChannel({ name: "side", kind, parent: channel });
    for (const user of [ann, bob, discord.bot]) thread.threadMembers.add(user);
    return thread;
  };
