import type { Interaction } from "./interaction.ts";
import type { LookUp } from "./look-ups.ts";
import type { MessageRef } from "./messages/message-ref.ts";
import type { Message, Reply, Suggestion } from "./reply.ts";

export type Delivery =
  | { readonly outcome: "sent"; readonly messageId: string | null }
  /** Worth trying again, though not before `retryAfter` milliseconds. It may have been applied. */
  | { readonly outcome: "failed"; readonly retryAfter?: number }
  /** The message or channel was deleted or never made, or the bot may no longer touch it. */
  | { readonly outcome: "gone"; readonly why?: "token-unknown" | "forbidden" }
  /** Discord will not take this content, or no token is left that could send it. */
  | { readonly outcome: "refused" };

/** One member's hold on one role. */
export interface MemberRole {
  readonly guildId: string;
  readonly userId: string;
  readonly roleId: string;
}

export type RoleDelivery = Delivery & {
  /** Why Discord refused, where that is more than a want of permission. */
  readonly cause?: "member-gone" | "role-gone" | "two-factor";
};

/** An interaction's token, and when it was issued. */
export type Token = Pick<MessageRef, "token" | "tokenAt">;

/** Where a message is, and the means of changing it. */
export type Handle = Token & Pick<MessageRef, "channelId" | "messageId" | "reachable" | "followUp">;

export type { LookUp };

/** The requests that the bot makes of Discord. They report failure and never throw. */
export interface DiscordApi {
  readonly lookUp: LookUp;
  /** For an interaction that waits to be answered: it goes ahead of every other request. */
  readonly urgentLookUp: LookUp;
  acknowledge(interaction: Interaction, reply: Reply): Promise<Delivery>;
  /** Answers a click, and shows nothing. */
  ignore(interaction: Interaction): Promise<Delivery>;
  /** Answers autocomplete, with as many of the suggestions as Discord takes. */
  suggest(interaction: Interaction, suggestions: readonly Suggestion[]): Promise<Delivery>;
  followUp(token: Token, message: Message, as?: "private"): Promise<Delivery>;
  /** Discord drops a second post with the same nonce. */
  post(channelId: string, message: Message, nonce: string): Promise<Delivery>;
  /** Also `sent` if the message has a thread already. */
  startThread(
    channelId: string,
    messageId: string,
    name: string,
    idleMinutes: number,
  ): Promise<Delivery>;
  /** Whether a message is there. Null if Discord does not say. */
  exists(handle: Handle): Promise<boolean | null>;
  edit(handle: Handle, message: Message): Promise<Delivery>;
  /** The token, if there is one, must be that which sent the follow-up. */
  delete(handle: Handle): Promise<Delivery>;
  /** Giving a role that is held, or taking one that is not, succeeds and changes nothing. */
  giveRole(target: MemberRole): Promise<RoleDelivery>;
  takeRole(target: MemberRole): Promise<RoleDelivery>;
}
