import {
  RESTJSONErrorCodes as Codes,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  RateLimitError,
  type REST,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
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

const callbackResponse = z.object({
  resource: z.object({ message: z.object({ id: z.string() }) }),
});

/** Every payload passes through here, so none can go out without restricting its mentions. */
function bodyOf({ content = "", embeds = [], components = [], pings = [], files = [] }: Message) {
  const attachments = files.map(({ name }, id) => ({ id: String(id), filename: name }));
  return {
    content,
    embeds,
    components,
    attachments,
    allowed_mentions: { parse: [], users: pings },
  };
}

const filesOf = ({ files }: Message) => files?.map(({ name, data }) => ({ name, data }));

export interface RestParts {
  readonly applicationId: string;
  readonly asBot: REST;
  readonly byToken: REST;
  readonly clock: Clock;
  readonly log: Logger;
  /** Told when a request failed, retries included, and no other got through meanwhile. */
  unreachable(): void;
}

export function restApi({
  applicationId,
  asBot,
  byToken,
  clock,
  log,
  unreachable,
}: RestParts): DiscordApi {
  let delivered = 0;

  async function deliver(what: string, request: Promise<string | null>): Promise<Delivery> {
    const deliveredBefore = delivered;
    try {
      const messageId = await request;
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
      const newBoard = showing !== undefined && as !== "update";
      const request = byToken.post(Routes.interactionCallback(interactionId, token), {
        auth: false,
        files: filesOf(message),
        query: newBoard ? new URLSearchParams({ with_response: "true" }) : undefined,
        body: {
          type:
            as === "update"
              ? InteractionResponseType.UpdateMessage
              : InteractionResponseType.ChannelMessageWithSource,
          data: {
            flags: as === "private" ? MessageFlags.Ephemeral : undefined,
            ...bodyOf(message),
          },
        },
      });
      const messageId = (response: unknown) =>
        newBoard ? (callbackResponse.safeParse(response).data?.resource.message.id ?? null) : null;
      return deliver("an answer", request.then(messageId));
    },

    followUp(token, message) {
      const request = byToken.post(Routes.webhook(applicationId, token), {
        body: bodyOf(message),
        auth: false,
      });
      return deliver(
        "a follow-up",
        request.then(() => null),
      );
    },

    post(channelId, message) {
      // The nonce makes Discord drop the copy that a retry would post.
      const body = { ...bodyOf(message), nonce: newId(), enforce_nonce: true };
      return deliver(
        "a message",
        asBot.post(Routes.channelMessages(channelId), { body }).then(() => null),
      );
    },

    async edit({ token, tokenAt, channelId, messageId, reachable }, message) {
      const [body, files] = [bodyOf(message), filesOf(message)];
      let delivery: Delivery = { outcome: "gone" };
      if (clock.now() - tokenAt < TOKEN_LIFE) {
        const request = byToken.patch(Routes.webhookMessage(applicationId, token), {
          body,
          files,
          auth: false,
        });
        delivery = await deliver(
          "an edit",
          request.then(() => messageId),
        );
        if (delivery.outcome !== "failed") return delivery;
      }
      if (!reachable || messageId === null) return delivery;
      const request = asBot.patch(Routes.channelMessage(channelId, messageId), { body, files });
      return deliver(
        "an edit",
        request.then(() => messageId),
      );
    },
  };
}
