import type { z } from "zod";

const MOST_NODES = 200;

/** An emoji, a mention or timestamp, a code span, a styled span, or a line's prefix. */
const NODE =
  /\\.|(\p{RI}{2}|\u20e3|\p{ExtPict}(?:\ufe0f|\p{EMod}|\u200d\p{ExtPict})*|<[^>\n]+>|`[^`]+`|(?:\*\*|~~|\|\|)(?=\S)|^(?:-#|#+|>|-) )/gmu;

/** With the stretch of words that follows each, if one does. */
function nodesIn(text: string): number {
  const marked = text.replace(NODE, (_, node) => (node ? "\0" : "x"));
  return marked.match(/\0|[^\0]+/g)?.length ?? 0;
}

/** Discord takes such a text, and its clients cut it short. Here it is refused, so that it is noticed. */
export const markup = (text: z.ZodString) =>
  text.refine(
    (value) => value.length <= MOST_NODES || nodesIn(value) <= MOST_NODES,
    `Discord's clients draw only the first ${MOST_NODES} nodes of a text.`,
  );
