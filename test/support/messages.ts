/** Everything that a reader of the message sees, buttons apart. */
export function textOf(messageOrExchange) {
  const { content, embeds } = messageOrExchange.message ?? messageOrExchange;
  const parts = embeds.flatMap(({ author, title, description, fields = [], footer }) => [
    author?.name,
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ]);
  return [content, ...parts].filter(Boolean).join("\n");
}

export const buttonsOf = (message) => message.components.flatMap((row) => row.components);
export const labelsOf = (message) => buttonsOf(message).flatMap(({ label }) => label ?? []);
export const isOver = (board) => !buttonsOf(board)[0].custom_id.startsWith("rps:throw:");
export const matchIdOf = (board) => buttonsOf(board)[0].custom_id.split(":")[2];
export const roundOf = (board) => Number(buttonsOf(board)[0].custom_id.split(":")[3]);
export const publicMessages = (channel) =>
  channel.messages.filter(({ author, ephemeralFor }) => author.bot && !ephemeralFor);
