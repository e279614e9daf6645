import { buttonsOf } from "../messages.ts";

/** The buttons that can be pressed, each with the action and fields of its id. */
export const liveButtons = (message) =>
  buttonsOf(message)
    .filter(({ custom_id, disabled }) => custom_id && !disabled)
    .map(({ custom_id: customId, label }) => {
      const [, action, subject, ...more] = customId.split(":");
      const [first, second] = more.map(Number);
      return { customId, label, action, subject, round: first, throws: [first, second] };
    });

export const offers = (message, action) =>
  liveButtons(message).find((button) => button.action === action);

/** A match's board, live or slow. */
export const offersThrow = (message) => offers(message, "throw") ?? offers(message, "slow-throw");

/** Whether the bot can no longer post or edit there, nor a member click. */
export const isShut = ({ deleted, locked }) => deleted || locked;

/** What happened on Discord's side, for the oracle to judge by. */
export function witness({ discord, clock }) {
  const seen = {
    /** Every interaction that was sent while the bot could hear: `{ user, at, name, exchange, killed }`. */
    acts: [],
    /** Every message of the bot's as it first appeared: `{ message, first, unprompted }`. */
    posts: [],
    /** Those that were a slow duel's board, and pinged. Each has the duel's id as `subject`. */
    turnCalls: [],
    /** Messages whose posting the bot was never told of, or was killed before it could note. */
    unconfirmed: new Set(),
    /** `{ from, to }` for each time that the bot was not running. */
    downtimes: [],
    /** When the bot had a turn with nothing in its way. */
    calms: [],
    /** Those of them that ended ten such minutes, the longest wait between two attempts. */
    lulls: [],
    /** The messages that have shown each match or group, by its id. */
    boards: new Map(),
    /** When a private board first offered a round, by "user match round". */
    roundsShown: new Map(),
    deaf: false,
    /** `{ from, to }`, with no `to` while it lasts. */
    deafSpells: [],
    /** `{ at, turnCalls }` for each time that a backup was put back, with the count of calls by then. */
    restores: [],
    /** Messages that a restored store knows nothing of. */
    forgotten: new Set(),
    /** Members who have asked for their data to be deleted. */
    erasers: new Set(),
    /** Calls that named someone who could not see them. */
    unseen: [],
    /** Matches that their player has asked to keep private, and public messages that showed one. */
    secrets: new Set(),
    leaks: [],
    counts: {},
    count(what) {
      seen.counts[what] = (seen.counts[what] ?? 0) + 1;
    },
  };

  function checkPrivacy(message) {
    const ids = buttonsOf(message).map(({ custom_id }) => custom_id?.split(":")[2]);
    if (!message.ephemeralFor && ids.some((id) => seen.secrets.has(id)))
      seen.leaks.push({ at: clock.now(), ...message.snapshot() });
  }
  function noteBoard(message) {
    const { subject, round } = offersThrow(message) ?? offers(message, "group-throw") ?? {};
    if (!subject) return;
    seen.boards.set(subject, (seen.boards.get(subject) ?? new Set()).add(message));
    const key = `${message.ephemeralFor?.id} ${subject} ${round}`;
    if (!seen.roundsShown.has(key)) seen.roundsShown.set(key, clock.now());
  }
  discord.on("messageUpdate", noteBoard);
  discord.on("messageCreate", noteBoard);
  discord.on("messageUpdate", checkPrivacy);
  discord.on("messageCreate", (message) => {
    checkPrivacy(message);
    const request = discord.requests.length;
    const post = { message, first: message.snapshot(), unprompted: !message.interaction };
    seen.posts.push(post);
    const named = Array.from(message.content.matchAll(/<@(\d+)>/g), ([, id]) =>
      discord.users.get(id),
    );
    if (post.unprompted && !named.every((user) => message.channel.admits(user)))
      seen.unseen.push(post.first);
    const { subject } = offers(message, "slow-throw") ?? {};
    if (subject && message.pinged.length > 0) seen.turnCalls.push({ ...post, subject });
    // The request that made it is recorded next, with the status that the bot is given.
    queueMicrotask(() => {
      const { status } = discord.requests[request];
      if (status < 200 || status >= 300) seen.unconfirmed.add(message);
    });
  });
  return seen;
}
