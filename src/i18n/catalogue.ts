import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { MESSAGES } from "./messages.ts";
import { termsOf, type Wording, withoutDeadEnds } from "./wording.ts";

/** A language's texts, by the parts of their ids: `game_won_point` is `t.game.won.point({ … })`. */
export type Catalogue = typeof MESSAGES & {
  /** A language, as `pt`, or a language and a region, as `pt-PT`. */
  readonly code: string;
  /** Of the top-level command. */
  readonly commandName: string;
  readonly hands: Wording["hands"];
  /** Joins whole sentences on one line. */
  sentences(...each: string[]): string;
  /** A whole percentage, but never "0%" or "100%" while anything can still happen. */
  chance(fraction: number): string;
};

type Arguments = Record<string, FluentVariable>;
type Text = string | ((args: never) => string);
interface Texts {
  readonly [key: string]: Text | Texts;
}

/** All messages at once, or each whenever it is asked for, which takes little memory if few are. */
export type Parsing = "eager" | "lazy";

/** An entry runs until a line begins another, or a comment. */
const entriesNamed = (name: string) => new RegExp(`^${name} *=.*(?:\\r?\\n(?![\\w#-]).*)*`, "gm");
const TERMS = entriesNamed("-[\\w-]+");
const REFERENCES = /(?<=\{\s*)[a-z][\w-]*/g;

/** Adds one message of a file to the bundle, with those that it refers to. */
function addMessage(bundle: FluentBundle, source: string, id: string): void {
  const entry = !bundle.hasMessage(id) && entriesNamed(id).exec(source)?.[0];
  if (!entry) return;
  bundle.addResource(new FluentResource(entry));
  for (const other of entry.match(REFERENCES) ?? []) addMessage(bundle, source, other);
}

/** A message without arguments becomes a string. One that the file lacks is the fallback's. */
function textsIn(
  code: string,
  source: string,
  wording: Wording,
  parsing: Parsing,
  fallback?: Texts,
) {
  const lazy = parsing === "lazy";
  const edit = withoutDeadEnds(wording);
  // Isolating would put invisible marks round every argument, also inside Discord's markup.
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(termsOf(wording)));
  bundle.addResource(new FluentResource(lazy ? (source.match(TERMS) ?? []).join("\n") : source));

  function group(shape: Texts, spares: Texts | undefined, prefix: string): Texts {
    function get(key: string) {
      const [id, kind, spare] = [prefix + key, shape[key], spares?.[key]];
      if (typeof kind === "object") return group(kind, spare as Texts, `${id}_`);
      if (lazy && kind !== undefined) addMessage(bundle, source, id);
      const pattern = bundle.getMessage(id)?.value;
      if (!pattern) return spare;
      const format = (args?: Arguments) => edit(bundle.formatPattern(pattern, args));
      return typeof kind === "string" ? format() : format;
    }
    if (lazy) return new Proxy(shape, { get: (_, key) => get(String(key)) });
    return Object.fromEntries(Object.keys(shape).map((key) => [key, get(key)])) as Texts;
  }
  return group(MESSAGES, fallback, "") as typeof MESSAGES;
}

/** From the text of a Fluent file, which the build has checked. */
export function parseCatalogue(
  code: string,
  source: string,
  wording: Wording,
  fallback?: typeof MESSAGES,
  parsing: Parsing = "eager",
): Catalogue {
  const texts = textsIn(code, source, wording, parsing, fallback);

  let percents: Intl.NumberFormat | undefined;
  function percent(fraction: number) {
    // Made on first use, since a formatter takes memory outside the heap.
    percents ??= new Intl.NumberFormat(code, { style: "percent" });
    return percents.format(fraction);
  }
  return {
    ...texts,
    code,
    commandName: wording.name,
    hands: wording.hands,
    sentences: (...each) => each.join(texts.language.sentenceGap),
    chance(fraction) {
      if (fraction > 0 && fraction < 0.01) return `<${percent(0.01)}`;
      return fraction < 1 && fraction > 0.99 ? `>${percent(0.99)}` : percent(fraction);
    },
  };
}
