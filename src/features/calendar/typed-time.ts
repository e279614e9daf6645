import { suggestedText } from "../../discord/commands/options.ts";
import { Refusal, refuse } from "../../discord/refusal.ts";
import type { Context, Suggestion } from "../../discord/reply.ts";
import { asPlainText, asText, clip, paragraphs } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { isoTime, isoTimeInZone, offsetAt, typableTime } from "./local-time.ts";
import { loadDialect } from "./reading/dialects.ts";
import { isProblem, type Problem } from "./reading/problem.ts";
import { MOST_DAYS_AHEAD, readTime, WEEKLY_MARK } from "./reading/read-time.ts";

/** Of the member's own words, so that a cause and an example fit in one suggestion. */
const QUOTED_COLUMNS = 16;

async function read({ tx, t }: Context, guildId: string | null, text: string) {
  const [{ timezone }, dialect] = await Promise.all([serverOf(tx, guildId), loadDialect(t.code)]);
  const reading = readTime(text, dialect, timezone, tx.now);
  const { zone = timezone, weekly } = reading;
  // "UTC+1" on a server that is at UTC+1 is its local time, and follows its clock changes.
  const zoneAt = (at: number) => (zone === offsetAt(at, timezone) ? timezone : zone);
  // Either the name or the value may be sent in place of the text, so both keep all that it said.
  const offer = (t: Catalogue, at: number): Suggestion => {
    const [mark, kept] = [weekly ? `${WEEKLY_MARK} ` : "", zoneAt(at)];
    const iso = kept === timezone ? isoTime(at, kept) : isoTimeInZone(at, kept);
    return { name: mark + typableTime(t, at, kept), value: mark + iso };
  };
  return { reading, zoneAt, offer };
}

function causeOf(t: Catalogue, problem: Problem, quote: (words: string) => string): string {
  const { problems } = t.calendar;
  if ("words" in problem)
    return problems[problem.why]({ words: quote(clip(problem.words, QUOTED_COLUMNS)) });
  return problem.why === "too-far"
    ? problems["too-far"]({ days: MOST_DAYS_AHEAD })
    : problems[problem.why];
}

function examplesFor(t: Catalogue, why?: Problem["why"]): readonly string[] {
  return t.calendar[why === "unknown-zone" ? "examplesWithZone" : "examples"].split("\n");
}

/** The instant that a member means by `text`, in their language or English, and the zone that it is in. */
export async function readTypedTime(
  ctx: Context,
  guildId: string,
  text: string,
  { repeats }: { readonly repeats: boolean },
): Promise<{ at: number; zone: string } | Refusal> {
  const { reading, zoneAt, offer } = await read(ctx, guildId, text);
  if (reading.weekly && !repeats) return refuse("calendar", "needs-repeat");
  if (!isProblem(reading)) return { at: reading.at, zone: zoneAt(reading.at) };
  return new Refusal((t) => {
    const times = "times" in reading ? reading.times : [];
    const forms =
      times.length > 0 ? times.map((at) => offer(t, at).name) : examplesFor(t, reading.why);
    return paragraphs([
      causeOf(t, reading, asText),
      times.length > 0 ? t.calendar.ifYouMean : t.calendar.forExample,
      ...forms.map((form) => `- \`${form}\``),
    ]);
  });
}

async function suggestTimes(ctx: Context, typed: string): Promise<Suggestion[]> {
  const { t } = ctx;
  if (typed.trim() === "") {
    return examplesFor(t).map((example) => ({ name: example, value: example }));
  }

  const { reading, offer } = await read(ctx, homeOf(ctx.interaction), typed);
  if (!isProblem(reading)) return [offer(t, reading.at)];
  const times = "times" in reading ? reading.times : [];
  const offers = times.map((at) => offer(t, at));
  if (offers.length > 1 && reading.why !== "skipped") return offers;

  // Enter picks the first line, which must then be no guess. It sends the text, to be refused in full.
  const cause = causeOf(t, reading, asPlainText);
  const [example = ""] = examplesFor(t, reading.why);
  const name = `⚠ ${times.length > 0 ? cause : t.calendar.tryThis({ cause, example })}`;
  return [{ name, value: typed }, ...offers];
}

/** Its autocomplete shows how the text is read. Pass what is sent to `readTypedTime`. */
export const timeOption = suggestedText(suggestTimes);
