/** Everything that a reader of the message sees, buttons apart. A command mention reads "`/rps play`". */
export function textOf(messageOrExchange) {
  const { content, embeds } = messageOrExchange.message ?? messageOrExchange;
  const parts = embeds.flatMap(({ author, title, description, fields = [], footer }) => [
    author?.name,
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ]);
  const text = [content, ...parts].filter(Boolean).join("\n");
  return text.replace(/(?<!\\)<(\/[\w -]+):\d+>/g, "`$1`");
}

/** A table's rows without their markup, such as "1 1548 3-0 🥇 Ann". */
export const rowsOf = (table) =>
  textOf(table)
    .split("\n")
    .map((line) => line.replace(/[`*]/g, "").replace(/ +/g, " ").trim())
    .filter((line) => /^\d+ \d/.test(line));

export const buttonsOf = (message) => message.components.flatMap((row) => row.components);
export const labelsOf = (message) => buttonsOf(message).flatMap(({ label }) => label ?? []);
export const isOver = (board) => !/^rps:(slow-)?throw:/.test(buttonsOf(board)[0].custom_id);
export const matchIdOf = (board) => buttonsOf(board)[0].custom_id.split(":")[2];
export const roundOf = (board) => Number(buttonsOf(board)[0].custom_id.split(":")[3]);
/** A tournament's call. A pairing's drawn board has only Ready too, but mentions nobody. */
export const isCall = (message) =>
  labelsOf(message).join() === "Ready" && message.content.includes("<@");
export const publicMessages = (channel) =>
  channel.messages.filter(({ author, ephemeralFor }) => author.bot && !ephemeralFor);
