import type { Interaction } from "./interaction.ts";
import type { MessageRef } from "./messages/message-ref.ts";
import type { Message, Reply } from "./reply.ts";

/** `gone` is final: the message or channel was deleted, or the bot may no longer touch it. */
export type Delivery =
  | { readonly outcome: "sent"; readonly messageId: string | null }
  | { readonly outcome: "gone" | "failed" };

/** The requests that the bot makes of Discord. They report failure and never throw. */
export interface DiscordApi {
  acknowledge(interaction: Interaction, reply: Reply): Promise<Delivery>;
  followUp(token: string, message: Message): Promise<Delivery>;
  post(channelId: string, message: Message): Promise<Delivery>;
  edit(board: MessageRef, message: Message): Promise<Delivery>;
}
