import {
  type APIMessage,
  RESTJSONErrorCodes as Codes,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  RateLimitError,
  type REST,
  type RequestData,
  type RouteLike,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import type { Clock } from "../../runtime/clock.ts";
import type { Delivery, DiscordApi, Handle, MemberRole, RoleDelivery } from "../api.ts";
import { drawnWhole } from "../long-text.ts";
import type { Found } from "../look-ups.ts";
import { liveToken } from "../messages/message-ref.ts";
import type { Message, Reply } from "../reply.ts";
import { callbackPoster } from "./callbacks.ts";
import { paced, type Requests } from "./pace.ts";
import { PausedError } from "./pause.ts";
import type { Uplink } from "./uplink.ts";

const MISSING: readonly unknown[] = [
  Codes.UnknownGuild,
  Codes.UnknownChannel,
  Codes.UnknownMessage,
];
const DELETED: readonly unknown[] = [
  Codes.UnknownChannel,
  Codes.UnknownMember,
  Codes.UnknownMessage,
];
const FORBIDDEN: readonly unknown[] = [Codes.MissingAccess, Codes.MissingPermissions];
const GONE = [...MISSING, ...FORBIDDEN, Codes.ThreadLocked];

/** Refusals that pass. A thread wakes when anyone posts in it, and 10062 is an answer that came late. */
const PASSING: readonly unknown[] = [Codes.InvalidActionOnArchivedThread, Codes.UnknownInteraction];

const ROLE_REFUSALS = new Map<unknown, RoleDelivery["cause"]>([
  [Codes.UnknownMember, "member-gone"],
  [Codes.UnknownRole, "role-gone"],
  [Codes.TwoFactorAuthenticationIsRequired, "two-factor"],
]);
const MOST_SUGGESTIONS = 25;

/** A retry after a 5xx, or a replayed interaction: the first request got through. */
const DONE_ALREADY: readonly unknown[] = [
  Codes.InteractionHasAlreadyBeenAcknowledged,
  Codes.ThreadAlreadyCreatedForMessage,
];

const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });

function messageIdIn(response: unknown): string | null {
  const { id, resource } = response as { id?: string; resource?: { message?: APIMessage } };
  return resource?.message?.id ?? id ?? null;
}

const isPrivate = (message: unknown) =>
  (((message as APIMessage).flags ?? 0) & MessageFlags.Ephemeral) !== 0;

/** Without Embed Links, Discord may take a message and leave out its embeds. */
const lostEmbeds = ({ body }: RequestData, response: unknown) =>
  Boolean((body as Partial<APIMessage> | undefined)?.embeds?.length) &&
  (response as Partial<APIMessage>).embeds?.length === 0;

const hasCode = (error: unknown, codes: readonly unknown[]) =>
  error instanceof DiscordAPIError && codes.includes(error.code);

function deliveryOf(error: unknown): Delivery {
  if (error instanceof RateLimitError) return { outcome: "failed", retryAfter: error.retryAfter };
  if (!(error instanceof DiscordAPIError) || PASSING.includes(error.code))
    return { outcome: "failed" };
  if (DONE_ALREADY.includes(error.code)) return { outcome: "sent", messageId: null };
  // The bot's token has been reset, and what is owed can wait for the new one.
  if (error.status === 401 && error.code !== Codes.InvalidWebhookToken)
    return { outcome: "failed" };
  if (error.code === Codes.UnknownWebhook) return { outcome: "gone", why: "token-unknown" };
  if (FORBIDDEN.includes(error.code)) return { outcome: "gone", why: "forbidden" };
  return { outcome: GONE.includes(error.code) ? "gone" : "refused" };
}

function notFound(error: unknown): Found<never> {
  const code = error instanceof DiscordAPIError ? error.code : null;
  if (DELETED.includes(code)) return "gone";
  return GONE.includes(code) ? "hidden" : "failed";
}

/** Every payload passes through here, so none can go out without restricting its mentions, or be cut short. */
function requestFor(message: Message, more?: object) {
  const { content = "", embeds = [], components = [], pings = [], files = [] } = message;
  const attachments = files.map(({ name, description }, id) => ({
    id: String(id),
    filename: name,
    description,
  }));
  const allowed_mentions = { parse: [], users: pings };
  const body = {
    content: content ?? undefined,
    embeds: embeds.flatMap(drawnWhole),
    components,
    attachments,
    allowed_mentions,
    ...more,
  };
  return { body, files: message.files?.slice() };
}

const targetOf = ({ followUp, messageId }: Handle) => (followUp && messageId) || "@original";

const flagsFor = (as: Reply["as"] | undefined) => ({
  flags: as === "private" ? MessageFlags.Ephemeral : undefined,
});

export interface RestParts {
  readonly applicationId: string;
  readonly uplink: Uplink;
  readonly asBot: REST;
  readonly byToken: REST;
  readonly clock: Clock;
  readonly log: Logger;
}

export function restApi({
  applicationId,
  uplink,
  asBot: unpaced,
  byToken,
  clock,
  log,
}: RestParts): DiscordApi {
  const { urgent, background: asBot } = paced(unpaced, uplink.requestsPerSecond);
  const postCallback = callbackPoster(uplink);

  function report(what: string, err: unknown): void {
    if (!(err instanceof PausedError)) log.warn({ err }, `Discord did not take ${what}`);
  }

  async function deliver(what: string, request: Promise<unknown>): Promise<Delivery> {
    try {
      return { outcome: "sent", messageId: messageIdIn(await request) };
    } catch (err) {
      const delivery = deliveryOf(err);
      if (delivery.outcome !== "sent") report(what, err);
      return delivery;
    }
  }

  /** A message that arrived without its embeds counts as refused, and is given to `undo`. */
  async function deliverWhole(
    what: string,
    request: RequestData,
    sending: Promise<unknown>,
    undo?: (messageId: string) => Promise<unknown>,
  ): Promise<Delivery> {
    const delivery = await deliver(what, sending);
    if (delivery.outcome !== "sent" || !delivery.messageId) return delivery;
    if (!lostEmbeds(request, await sending)) return delivery;
    log.warn(`Discord dropped the embeds of ${what}. The bot may lack Embed Links`);
    await undo?.(delivery.messageId);
    return { outcome: "refused" };
  }

  /** By the interaction's token while that lasts, since it is spared the bot's rate limits. */
  async function change(
    method: "patch" | "delete",
    handle: Handle,
    target: string,
    request: RequestData,
  ) {
    const { channelId, messageId, reachable } = handle;
    const send = (rest: Requests, route: RouteLike, auth: boolean) =>
      deliverWhole(
        method === "patch" ? "an edit" : "a deletion",
        request,
        rest[method](route, { ...request, auth }),
      );
    const token = liveToken(handle, clock.now());
    const first: Delivery = token
      ? await send(byToken, Routes.webhookMessage(applicationId, token, target), false)
      : { outcome: "refused" };
    if (first.outcome === "sent" || messageId === null) return first;
    // An answer that Discord never took leaves its token unknown, and the message as it was.
    if (first.outcome === "gone" && first.why !== "token-unknown") return first;
    // An upload would fail the other way too, and keep its words waiting.
    if (first.outcome === "failed" && request.files?.length) return first;
    if (reachable) return send(asBot, Routes.channelMessage(channelId, messageId), true);
    return first.outcome === "gone" ? { outcome: "refused" as const } : first;
  }

  async function changeRole(
    method: "put" | "delete",
    { guildId, userId, roleId }: MemberRole,
  ): Promise<RoleDelivery> {
    try {
      await asBot[method](Routes.guildMemberRole(guildId, userId, roleId));
      return { outcome: "sent", messageId: null };
    } catch (err) {
      const cause = err instanceof DiscordAPIError ? ROLE_REFUSALS.get(err.code) : undefined;
      report("a change of role", err);
      return { ...deliveryOf(err), cause };
    }
  }

  return {
    giveRole: (target) => changeRole("put", target),
    takeRole: (target) => changeRole("delete", target),

    acknowledge({ interactionId, token }, { as, message, showing }) {
      const { UpdateMessage, ChannelMessageWithSource } = InteractionResponseType;
      const { body: data, files } = requestFor(message, flagsFor(as));
      const type = as === "update" ? UpdateMessage : ChannelMessageWithSource;
      const query = showing && as !== "update" ? WITH_RESPONSE : undefined;
      const [route, body] = [Routes.interactionCallback(interactionId, token), { type, data }];
      return deliver(
        "an answer",
        files?.length
          ? byToken.post(route, { auth: false, files, query, body })
          : postCallback(query ? `${route}?${query}` : route, JSON.stringify(body)),
      );
    },

    ignore({ interactionId, token }) {
      const body = JSON.stringify({ type: InteractionResponseType.DeferredMessageUpdate });
      const route = Routes.interactionCallback(interactionId, token);
      return deliver("an answer", postCallback(route, body));
    },

    suggest({ interactionId, token }, suggestions) {
      const body = JSON.stringify({
        type: InteractionResponseType.ApplicationCommandAutocompleteResult,
        data: { choices: suggestions.slice(0, MOST_SUGGESTIONS) },
      });
      const route = Routes.interactionCallback(interactionId, token);
      return deliver("suggestions", postCallback(route, body));
    },

    async followUp(issued, message, as) {
      const token = liveToken(issued, clock.now());
      if (!token) return { outcome: "refused" };
      const request = { ...requestFor(message, flagsFor(as)), auth: false };
      const posting = byToken.post(Routes.webhook(applicationId, token), request);
      const delivery = await deliver("a follow-up", posting);
      // Discord hides a guest app's messages from all but a member who may not use external apps.
      const hidden =
        !as && delivery.outcome === "sent" && (await posting.then(isPrivate, () => false));
      return hidden ? { outcome: "refused" } : delivery;
    },

    lookUp: (route) => asBot.get(route).then((body) => ({ body }), notFound),
    urgentLookUp: (route) => urgent.get(route).then((body) => ({ body }), notFound),

    post(channelId, message, nonce) {
      const request = requestFor(message, { nonce, enforce_nonce: true });
      const posting = asBot.post(Routes.channelMessages(channelId), request);
      return deliverWhole("a message", request, posting, (id) =>
        deliver("a deletion", asBot.delete(Routes.channelMessage(channelId, id))),
      );
    },

    startThread(channelId, messageId, name, idleMinutes) {
      const body = { name, auto_archive_duration: idleMinutes };
      return deliver("a thread", asBot.post(Routes.threads(channelId, messageId), { body }));
    },

    async exists(handle) {
      const { channelId, messageId, reachable } = handle;
      const token = liveToken(handle, clock.now());
      if (!token && !(reachable && messageId)) return null;
      const route = Routes.channelMessage(channelId, String(messageId));
      const request = token
        ? byToken.get(Routes.webhookMessage(applicationId, token, targetOf(handle)), {
            auth: false,
          })
        : asBot.get(route);
      return request.then(
        () => true,
        async (error) => {
          if (!hasCode(error, FORBIDDEN)) return hasCode(error, MISSING) ? false : null;
          // An edit that changes nothing needs no Read Message History. Failing that too, it is as good as gone.
          const body = { allowed_mentions: { parse: [] } };
          return (await deliver("an edit", asBot.patch(route, { body }))).outcome === "sent";
        },
      );
    },

    edit: (handle, message) => change("patch", handle, targetOf(handle), requestFor(message)),
    delete: (handle) => change("delete", handle, targetOf(handle), {}),
  };
}
