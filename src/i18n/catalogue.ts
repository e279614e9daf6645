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

/** A message without arguments is formatted here, once. One that the bundle lacks is the fallback's. */
function textsIn(
  bundle: FluentBundle,
  edit: (text: string) => string,
  shape: Texts,
  fallback?: Texts,
  prefix = "",
): Texts {
  const entries = Object.entries(shape).map(([key, kind]) => {
    const [id, spare] = [prefix + key, fallback?.[key]];
    if (typeof kind === "object")
      return [key, textsIn(bundle, edit, kind, spare as Texts, `${id}_`)];
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) return [key, spare];
    const format = (args?: Arguments) => edit(bundle.formatPattern(pattern, args));
    return [key, typeof kind === "string" ? format() : format];
  });
  return Object.fromEntries(entries);
}

/** From the text of a Fluent file, which the build has checked. */
export function parseCatalogue(
  code: string,
  source: string,
  wording: Wording,
  fallback?: typeof MESSAGES,
): Catalogue {
  // Isolating would put invisible marks round every argument, also inside Discord's markup.
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(termsOf(wording)));
  bundle.addResource(new FluentResource(source));
  const texts = textsIn(bundle, withoutDeadEnds(wording), MESSAGES, fallback) as typeof MESSAGES;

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
