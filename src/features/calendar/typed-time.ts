import { suggestedText } from "../../discord/commands/options.ts";
import { Refusal } from "../../discord/refusal.ts";
import type { Context, Suggestion } from "../../discord/reply.ts";
import { asPlainText, asText, clip, paragraphs } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { isoTime, timeInZone } from "./local-time.ts";
import { loadDialect } from "./reading/dialects.ts";
import { isProblem, type Problem } from "./reading/problem.ts";
import { MOST_DAYS_AHEAD, readTime } from "./reading/read-time.ts";
import { texts } from "./texts/index.ts";

/** Of the member's own words, so that a cause and an example fit in one suggestion. */
const QUOTED_COLUMNS = 16;

async function readerFor({ tx, t }: Context, guildId: string | null) {
  const [{ timezone }, dialect] = await Promise.all([serverOf(tx, guildId), loadDialect(t.code)]);
  return { zone: timezone, read: (text: string) => readTime(text, dialect, timezone, tx.now) };
}

function causeOf(t: Catalogue, problem: Problem, quote: (words: string) => string): string {
  const { problems } = texts(t);
  if ("words" in problem) return problems[problem.why](quote(clip(problem.words, QUOTED_COLUMNS)));
  return problem.why === "too-far" ? problems["too-far"](MOST_DAYS_AHEAD) : problems[problem.why];
}

function examplesFor(t: Catalogue, { why }: Problem): readonly string[] {
  return why === "unknown-zone" ? texts(t).examplesWithZone : texts(t).examples;
}

/** The instant that a member means by `text`, in their language or English and the server's zone. */
export async function readTypedTime(
  ctx: Context,
  guildId: string,
  text: string,
): Promise<{ at: number } | Refusal> {
  const { zone, read } = await readerFor(ctx, guildId);
  const reading = read(text);
  if (!isProblem(reading)) return reading;
  return new Refusal((t) => {
    const times = "times" in reading ? reading.times : [];
    const forms =
      times.length > 0 ? times.map((at) => timeInZone(t, at, zone)) : examplesFor(t, reading);
    return paragraphs([
      causeOf(t, reading, asText),
      times.length > 0 ? texts(t).ifYouMean : texts(t).forExample,
      ...forms.map((form) => `- \`${form}\``),
    ]);
  });
}

async function suggestTimes(ctx: Context, typed: string): Promise<Suggestion[]> {
  const { t } = ctx;
  const { zone, read } = await readerFor(ctx, homeOf(ctx.interaction));
  const offer = (at: number) => ({ name: timeInZone(t, at, zone), value: isoTime(at, zone) });
  if (typed.trim() === "") {
    return texts(t).examples.map((example) => ({ name: example, value: example }));
  }

  const reading = read(typed);
  if (!isProblem(reading)) return [offer(reading.at)];
  const times = "times" in reading ? reading.times : [];
  if (times.length > 1 && reading.why !== "skipped") return times.map(offer);

  // Enter picks the first line, which must then be no guess. It sends the text, to be refused in full.
  const cause = causeOf(t, reading, asPlainText);
  const [example = ""] = examplesFor(t, reading);
  const name = `⚠ ${times.length > 0 ? cause : texts(t).tryThis(cause, example)}`;
  return [{ name, value: typed }, ...times.map(offer)];
}

/** Its autocomplete shows how the text is read. Pass what is sent to `readTypedTime`. */
export const timeOption = suggestedText(suggestTimes);
