import { type APIMessageComponentEmoji, embedLength } from "discord.js";
import { MOVES } from "../../game/rules/move.ts";
import { DEFAULT_WORDING, type Wording } from "../../i18n/wording.ts";
import type { Message } from "../reply.ts";
import type { Rewrite } from "./rewrite.ts";

const CUSTOM_EMOJI = /^<(a?):(\w{2,32}):(\d{17,20})>$/;

/** An emoji of either kind, as a button takes it. */
export function buttonEmoji(emoji: string): APIMessageComponentEmoji {
  const [, animated, name, id] = CUSTOM_EMOJI.exec(emoji) ?? [];
  return id ? { id, name, animated: animated === "a" } : { name: emoji };
}

const LONGEST = { content: 2000, description: 4096, field: 1024, embeds: 6000 };

const fits = ({ content, embeds = [] }: Message) =>
  (content?.length ?? 0) <= LONGEST.content &&
  embeds.every(
    ({ description = "", fields = [] }) =>
      description.length <= LONGEST.description &&
      fields.every(({ value }) => value.length <= LONGEST.field),
  ) &&
  embeds.reduce((sum, embed) => sum + embedLength(embed), 0) <= LONGEST.embeds;

function withUsualHands(message: Message, hands: Wording["hands"]): Message {
  const emoji = new Map(MOVES.map((move) => [hands[move], DEFAULT_WORDING.hands[move]]));
  // At once, since one hand may have been given another's emoji.
  const anyHand = new RegExp(
    [...emoji.keys()].map((each) => each.replace("*", "\\*")).join("|"),
    "g",
  );
  const usual = (text: string) => text.replace(anyHand, (hand) => emoji.get(hand) ?? hand);
  return {
    ...message,
    content: message.content && usual(message.content),
    embeds: message.embeds?.map((embed) => ({
      ...embed,
      description: embed.description && usual(embed.description),
      fields: embed.fields?.map((field) => ({ ...field, value: usual(field.value) })),
    })),
  };
}

/**
 * Gives every embed the host's colour. A custom emoji takes up to 57 characters, so a message that has
 * no room for the host's hands, as a large group's may not, has the usual ones in its text.
 */
export function restyle({ hands, color }: Pick<Wording, "hands"> & { color?: number }): Rewrite {
  const custom = Object.values(hands).some((hand) => CUSTOM_EMOJI.test(hand));
  return (message) => {
    const fitted = custom && !fits(message) ? withUsualHands(message, hands) : message;
    if (color === undefined) return fitted;
    return { ...fitted, embeds: fitted.embeds?.map((embed) => ({ ...embed, color })) };
  };
}
