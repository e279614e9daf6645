import type { Exchange } from "../interactions/interaction.ts";
import type { Interactions } from "../interactions/interactions.ts";
import { REPLY, UPDATE } from "../limits/callback.ts";
import { parseDraft } from "../limits/message.ts";
import { messageJson } from "../payloads.ts";
import { edit } from "../world/posting.ts";
import type { World } from "../world/world.ts";
import { NO_CONTENT, ok, openRoute, type Route } from "./route.ts";

const MESSAGE = "/webhooks/*/*/messages/*";

/** The routes that an interaction's token opens. They need no permission in the channel. */
export function interactionRoutes(world: World, interactions: Interactions): Route[] {
  return [
    openRoute("POST", "/interactions/*/*/callback", ({ body, files, query }, id, token) => {
      const interaction = interactions.forCallback(id, token);
      interaction.acknowledge(body, files);
      return query.get("with_response") === "true" ? ok(outcomeJson(interaction)) : NO_CONTENT;
    }),
    openRoute("POST", "/webhooks/*/*", (request, app, token) =>
      ok(messageJson(interactions.forWebhook(app, token).followUp(parseDraft(request)))),
    ),
    openRoute("GET", MESSAGE, (_request, app, token, id) =>
      ok(messageJson(interactions.forWebhook(app, token).reach(id))),
    ),
    openRoute("PATCH", MESSAGE, (request, app, token, id) => {
      const message = interactions.forWebhook(app, token).reach(id);
      return ok(messageJson(edit(world, message, parseDraft(request))));
    }),
    openRoute("DELETE", MESSAGE, (_request, app, token, id) => {
      world.deleteMessage(interactions.forWebhook(app, token).reach(id));
      return NO_CONTENT;
    }),
  ];
}

function outcomeJson({ id, payload, callbackType: type, message }: Exchange) {
  const shown = message && (type === REPLY || type === UPDATE);
  return {
    interaction: {
      id,
      type: payload.type,
      ...(message && {
        response_message_id: message.id,
        response_message_loading: message.loading,
        response_message_ephemeral: message.ephemeralFor !== null,
      }),
    },
    resource: shown ? { type, message: messageJson(message) } : { type },
  };
}
