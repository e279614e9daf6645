import { rulesExtended, SimpleMarkdown } from "discord-markdown-parser";

type Rule = (typeof rulesExtended)[string];
export type MarkdownNode = ReturnType<ReturnType<typeof SimpleMarkdown.parserFor>>[number];

/** The parser misses a block that follows another, as it looks for a line break on its own. */
const atLineStart =
  (pattern: RegExp): Rule["match"] =>
  (source, state) =>
    /(^|\n)$/.test(state.prevCapture?.[0] ?? "") ? pattern.exec(source) : null;

const block = (pattern: RegExp, parse: Rule["parse"]): Rule => ({
  order: 0,
  match: atLineStart(pattern),
  parse,
});

/** Emoji are left to the font, and the bot writes none of the rest, which stay as they were typed. */
const { twemoji, newline, spoiler, codeBlock, ...inherited } = rulesExtended;

const parser = SimpleMarkdown.parserFor({
  ...inherited,
  heading: block(/^(#{1,3}) +([^\n]+)\n?/, ([, marks = "", text = ""], parse, state) => ({
    level: marks.length,
    content: parse(text, state),
  })),
  subtext: block(/^-# +([^\n]+)\n?/, ([, text = ""], parse, state) => ({
    content: parse(text, state),
  })),
  list: block(/^(?:[-*] +[^\n]+\n?)+/, ([all = ""], parse, state) => ({
    items: [...all.matchAll(/^[-*] +(.+)/gm)].map(([, text = ""]) => parse(text, state)),
  })),
});

export const parseMarkdown = (text: string): MarkdownNode[] => parser(text, { inline: true });
