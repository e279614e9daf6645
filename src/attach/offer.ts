import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { FULL_OFFER, type Offer } from "../core/features.ts";
import { OPTIONAL } from "../discord/commands/offer.ts";
import { buttonEmoji } from "../discord/messages/restyle.ts";

/** The options that change what members see. */
export interface OfferOptions {
  /** Of the command, in place of `rps`: up to 26 lower-case letters, digits, `-` and `_`. */
  readonly name?: string;
  /** Features to leave out. Their games in progress finish. */
  readonly without?: readonly ("daily" | "group" | "tournament")[];
  /** Of every embed, as `0xff8800` or `"#ff8800"`. */
  readonly color?: number | `#${string}`;
  /** Each is a Unicode emoji, or a custom one that the bot may use, as `<:name:id>`. */
  readonly emoji?: { readonly rock?: string; readonly paper?: string; readonly scissors?: string };
}

/** Discord allows 32, and the managers' command adds "-admin". */
const LONGEST_NAME = 26;

const name = z
  .string()
  .regex(
    /^[-_\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]+$/u,
    'Discord takes only letters, digits, "-" and "_"',
  )
  .refine((text) => text === text.toLowerCase(), "Discord takes only lower case")
  .refine(
    (text) => [...text].length <= LONGEST_NAME,
    `expected at most ${LONGEST_NAME} characters, which leaves room for "-admin"`,
  );

const color = z.custom<number | string>(
  (value) =>
    z.union([z.int().min(0).max(0xffffff), z.string().regex(/^#[\da-f]{6}$/i)]).safeParse(value)
      .success,
  'expected a colour, as 0xff8800 or "#ff8800"',
);

const ONE_EMOJI = "^\\p{RGI_Emoji}$";

/** Built when needed, since it lists every emoji. */
const isUnicodeEmoji = (text: string) => new RegExp(ONE_EMOJI, "v").test(text);

/** "✂" is drawn as an emoji only with its variation selector. */
const qualified = (text: string) => (isUnicodeEmoji(`${text}\ufe0f`) ? `${text}\ufe0f` : text);

const hand = (usual: string) =>
  z
    .string()
    .overwrite(qualified)
    .refine(
      (text) => buttonEmoji(text).id !== undefined || isUnicodeEmoji(text),
      'expected one Unicode emoji, as "🪨", or a custom one, as "<:name:123456789012345678>"',
    )
    .default(usual);

const { rock, paper, scissors } = FULL_OFFER.hands;

const emoji = z
  .strictObject({ rock: hand(rock), paper: hand(paper), scissors: hand(scissors) })
  .refine(
    (hands) => new Set(Object.values(hands).map((each) => buttonEmoji(each).id ?? each)).size === 3,
    "expected a different emoji for each hand",
  );

export const offerSchema = z
  .object({ name, without: z.array(z.enum(OPTIONAL)), color, emoji })
  .partial();

export function offerFrom(options: OfferOptions): Offer {
  const { name, without, color, emoji } = offerSchema.parse(options);
  const offer: Offer = {
    name: name ?? FULL_OFFER.name,
    without: without ?? FULL_OFFER.without,
    hands: emoji ?? FULL_OFFER.hands,
    ...(color !== undefined && {
      color: typeof color === "string" ? Number.parseInt(color.slice(1), 16) : color,
    }),
  };
  // Texts are kept for each offer, and the usual one's English is loaded already.
  return isDeepStrictEqual(offer, FULL_OFFER) ? FULL_OFFER : offer;
}
