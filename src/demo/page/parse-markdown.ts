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

const { twemoji: _leftToTheFont, newline: _neverInline, ...inherited } = rulesExtended;

const parser = SimpleMarkdown.parserFor({
  ...inherited,
  heading: block(/^(#{1,3}) +([^\n]+)\n?/, ([, marks = "", text = ""], parse, state) => ({
    level: marks.length,
    content: parse(text, state),
  })),
  subtext: block(/^-# +([^\n]+)\n?/, ([, text = ""], parse, state) => ({
    content: parse(text, state),
  })),
  list: block(/^(?: *(?:[-*]|\d{1,9}\.) +[^\n]+\n?)+/, ([all = ""], parse, state) => {
    const lines = [...all.matchAll(/^( *)(?:[-*]|(\d+)\.) +(.+)/gm)];
    const start = lines[0]?.[2];
    // Discord numbers on from the first item, whatever the others say.
    let next = Number(start ?? 1);
    const items = lines.map(([, indent, number, text = ""]) => ({
      nested: Boolean(indent),
      marker: indent ? (number ? `${number}.` : "◦") : start ? `${next++}.` : "•",
      content: parse(text, state),
    }));
    return { items };
  }),
});

export const parseMarkdown = (text: string): MarkdownNode[] => parser(text, { inline: true });
