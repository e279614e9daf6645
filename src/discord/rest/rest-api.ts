import {
  RESTJSONErrorCodes as Codes,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  RateLimitError,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { type Clock, MINUTE } from "../../runtime/clock.ts";
import { newId } from "../../runtime/ids.ts";
import type { Delivery, DiscordApi } from "../api.ts";
import type { Message } from "../reply.ts";

/** Discord allows 15 minutes; the margin covers a slow request and a clock that is a little out. */
const TOKEN_LIFE = 14 * MINUTE;

const GONE: readonly unknown[] = [
  Codes.UnknownChannel,
  Codes.UnknownMessage,
  Codes.MissingAccess,
  Codes.MissingPermissions,
];

const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });

/** The id of the message that an answer made, if it was asked for. */
function messageIdIn(response: unknown): string | null {
  return (
    (response as Partial<RESTPostAPIInteractionCallbackWithResponseResult>).resource?.message?.id ??
    null
  );
}

/** Every payload passes through here, so none can go out without restricting its mentions. */
function bodyOf({ content = "", embeds = [], components = [], pings = [], files = [] }: Message) {
  const attachments = files.map(({ name }, id) => ({ id: String(id), filename: name }));
  const allowed_mentions = { parse: [], users: pings };
  return { content, embeds, components, attachments, allowed_mentions };
}

const requestFor = (message: Message) => ({ body: bodyOf(message), files: message.files?.slice() });

export interface RestParts {
  readonly applicationId: string;
  readonly asBot: REST;
  readonly byToken: REST;
  readonly clock: Clock;
  readonly log: Logger;
  /** Told when a request failed, retries included, and no other got through meanwhile. */
  unreachable(): void;
}

export function restApi(parts: RestParts): DiscordApi {
  const { applicationId, asBot, byToken, clock, log, unreachable } = parts;
  let delivered = 0;

  async function deliver(what: string, request: Promise<unknown>): Promise<Delivery> {
    const deliveredBefore = delivered;
    try {
      const messageId = messageIdIn(await request);
      delivered += 1;
      return { outcome: "sent", messageId };
    } catch (error) {
      const code = error instanceof DiscordAPIError ? error.code : null;
      // A retry after a 5xx, or a replayed interaction: the first answer got through.
      if (code === Codes.InteractionHasAlreadyBeenAcknowledged)
        return { outcome: "sent", messageId: null };
      const unanswered = code === null && !(error instanceof RateLimitError);
      if (unanswered && delivered === deliveredBefore) unreachable();
      log.warn({ err: error }, `Discord did not take ${what}`);
      return { outcome: GONE.includes(code) ? "gone" : "failed" };
    }
  }

  return {
    acknowledge({ interactionId, token }, { as, message, showing }) {
      const { UpdateMessage, ChannelMessageWithSource } = InteractionResponseType;
      const { body, files } = requestFor(message);
      const type = as === "update" ? UpdateMessage : ChannelMessageWithSource;
      const flags = as === "private" ? MessageFlags.Ephemeral : undefined;
      const query = showing && as !== "update" ? WITH_RESPONSE : undefined;
      const request = { auth: false, files, query, body: { type, data: { flags, ...body } } };
      return deliver(
        "an answer",
        byToken.post(Routes.interactionCallback(interactionId, token), request),
      );
    },

    followUp(token, message) {
      const request = { ...requestFor(message), auth: false };
      return deliver("a follow-up", byToken.post(Routes.webhook(applicationId, token), request));
    },

    post(channelId, message) {
      // The nonce makes Discord drop the copy that a retry would post.
      const body = { ...bodyOf(message), nonce: newId(), enforce_nonce: true };
      return deliver("a message", asBot.post(Routes.channelMessages(channelId), { body }));
    },

    async edit({ token, tokenAt, channelId, messageId, reachable }, message) {
      const request = requestFor(message);
      let delivery: Delivery = { outcome: "gone" };
      if (clock.now() - tokenAt < TOKEN_LIFE) {
        const route = Routes.webhookMessage(applicationId, token);
        delivery = await deliver("an edit", byToken.patch(route, { ...request, auth: false }));
        if (delivery.outcome !== "failed") return delivery;
      }
      if (!reachable || messageId === null) return delivery;
      return deliver("an edit", asBot.patch(Routes.channelMessage(channelId, messageId), request));
    },
  };
}
