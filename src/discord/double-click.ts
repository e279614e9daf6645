import { type APIInteraction, InteractionType, SnowflakeUtil } from "discord.js";

/** Too soon to have read a message. */
const DOUBLE_CLICK_MS = 700;

/**
 * Whether this is the second half of a double click, landing on the message that the first half made.
 * Both times are Discord's own, so that no lag of ours can hide one. A message that is edited in place
 * keeps its id, and needs a layout in which a second click is harmless.
 */
export function isDoubleClick(raw: APIInteraction): boolean {
  if (raw.type !== InteractionType.MessageComponent) return false;
  const made = raw.message.interaction_metadata;
  return (
    made?.type === InteractionType.MessageComponent &&
    made.user.id === (raw.member?.user ?? raw.user)?.id &&
    SnowflakeUtil.timestampFrom(raw.id) - SnowflakeUtil.timestampFrom(raw.message.id) <
      DOUBLE_CLICK_MS
  );
}
