import { expect } from "vitest";
import { parseMarkdown } from "../../src/demo/page/parse-markdown.ts";

/** By the demo's parser, with each emoji as a node of its own. */
function nodesIn(nodes) {
  const flat = nodes.map(({ type, content }) => (type === "text" ? content : "\0")).join("");
  const inner = nodes.map(({ content }) => (Array.isArray(content) ? nodesIn(content) : 0));
  const own = flat.split(/(\0|\p{Emoji_Presentation}|.\ufe0f)/u).filter(Boolean).length;
  return inner.reduce((sum, count) => sum + count, own);
}

/** A second opinion on the fake Discord's count, from a real parser. */
export function expectDrawnWhole({ content, embeds }) {
  for (const text of [content, ...embeds.map(({ description = "" }) => description)])
    expect(nodesIn(parseMarkdown(text))).toBeLessThan(200);
}
