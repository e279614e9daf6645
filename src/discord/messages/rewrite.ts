import type { DiscordApi } from "../api.ts";
import type { Message } from "../reply.ts";

export type Rewrite = (message: Message) => Message;

/** Every message passes through `rewrite` on its way out. */
export const rewriting = (api: DiscordApi, rewrite: Rewrite): DiscordApi => ({
  ...api,
  acknowledge: (interaction, reply) =>
    api.acknowledge(interaction, { ...reply, message: rewrite(reply.message) }),
  followUp: (token, message, as) => api.followUp(token, rewrite(message), as),
  post: (channelId, message, nonce) => api.post(channelId, rewrite(message), nonce),
  edit: (handle, message) => api.edit(handle, rewrite(message)),
});
