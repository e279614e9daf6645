import type { Chrono } from "chrono-node";

/** A pattern for whole words in lower case, and the English that the reader knows for it. */
type Idiom = readonly [pattern: string, english: string | ((...groups: string[]) => string)];

interface Habits {
  /** Whether "8:30" may mean the evening. "8:30 o'clock" always may, and "8h30" never. */
  readonly twelveHour: boolean;
  readonly lastHour: number;
  /** Whether "1/8" can only be January 8. */
  readonly monthFirst?: boolean;
  /** Makes "in 20 minutes" of "20 minutes". */
  delay(length: string): string;
  /** Applied in order. They cover the time of day, and what chrono lacks or misreads. */
  readonly idioms: readonly Idiom[];
  load(): Promise<{ casual: Chrono }>;
}

/** How the members of one language write times. */
export interface Dialect extends Pick<Habits, "twelveHour" | "lastHour" | "monthFirst"> {
  /** The language's own, then English. */
  readonly parsers: readonly Chrono[];
  /** The ways to make a delay of a bare length of time. */
  asDelays(text: string): string[];
  /** Puts idioms into English. Names of days and months stay as they are. */
  simplify(text: string): string;
}

/** With "at", so that an hour after it is not added to it as a delay. */
const DAY_AFTER_TOMORROW = "in 2 days at";

const before = (hour: string, minutes: number) => `${Number(hour) - 1 || 12}:${minutes} o'clock`;

const HABITS = {
  en: {
    twelveHour: true,
    lastHour: 24,
    delay: (length) => `in ${length}`,
    load: () => import("chrono-node/en"),
    idioms: [
      ["(?:the )?day after tomorrow", DAY_AFTER_TOMORROW],
      ["in an hour and a half", "in 90 minutes"],
      ["in (\\d+) ?h ?(\\d\\d)", "in $1 hours $2 minutes"],
      ["in (\\d+) ?(?:min\\.|mn)", "in $1 minutes"],
      ["(?:on )?((?:mon|tues|wednes|thurs|fri|satur|sun)day)s", "every $1"],
      ["(?:each|every) week|weekly|each", "every"],
      ["(tue|wed)s", "$1"],
      ["(?<=\\d)([ap])(?!\\.? ?m(?!\\p{L}))", "$1m"],
      ["(?<![\\d:./-])(0?[1-9]|1[0-2])([0-5]\\d) ?([ap]m)", "$1:$2$3"],
      ["tonight|tonite", "today night"],
      ["this (morning|afternoon|evening)", "today $1"],
      ["(?:in the|at) (morning|afternoon|evening|night)", "$1"],
      ["half past (\\d\\d?)", "$1:30 o'clock"],
      ["(?:a )?quarter past (\\d\\d?)", "$1:15 o'clock"],
      ["(?:a )?quarter to (\\d\\d?)", (hour) => before(hour, 45)],
      ["(?:12 ?)?(?:noon|midday)", "12h"],
      ["12 ?midnight", "midnight"],
      ["(?<=\\d ?)o ?'?clock", "o'clock"],
      ["this coming|this(?! week)|coming|on|the", ""],
    ],
  },
  de: {
    twelveHour: false,
    lastHour: 24,
    delay: (length) => `in ${length}`,
    load: () => import("chrono-node/de"),
    idioms: [
      ["(?:immer )?((?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|sonnabend)s", "every $1"],
      ["jede woche|wöchentlich|jeden", "every"],
      ["(\\p{L}+(?:tag|woch))(abend|nachmittag|vormittag|morgen|nacht)", "$1 am $2"],
      ["in einer? halben? stunde", "in 30 minutes"],
      ["in (\\d+) ?std\\.?", "in $1 hours"],
      [
        "(?<![\\d:.])(\\d\\d?) (januar|jänner|februar|märz|mai|ju[nl]i|okt(?:ober)?|dez(?:ember)?)",
        "$1. $2",
      ],
      ["(?<=heute |tag |woch )morgen|am morgen|morgens|früh|(?:am )?vormittags?", "morning"],
      ["(?:am )?nachmittags?", "afternoon"],
      ["(?:am )?abends?", "evening"],
      ["(?:am |in der )?nachts?", "overnight"],
      ["mitternacht", "midnight"],
      ["(?<=uhr )mittags|mittags?(?= um \\d| [\\d:]+ ?uhr)", "daytime"],
      ["(?:12 )?mittags?", "12h"],
      ["uebermorgen", "übermorgen"],
      ["sonnabend", "samstag"],
      ["halb (\\d\\d?)(?: uhr)?", (hour) => before(hour, 30)],
      ["(\\d\\d?) ?uhr (\\d\\d)(?![.:/])", "at $1h$2"],
      ["(\\d\\d?[:.]\\d\\d) ?uhr", "at $1h"],
      ["(\\d\\d?) ?uhr", "$1 o'clock"],
      ["(?:nächste|kommende)r? woche", "next week"],
      ["dieser? woche", "this week"],
      ["nächste[nr]", "next"],
      ["um|ab", "at"],
      ["(?<!\\d ?)am|de[nr]|diesen|kommenden", ""],
    ],
  },
  es: {
    twelveHour: true,
    lastHour: 24,
    delay: (length) => `en ${length}`,
    load: () => import("chrono-node/es"),
    idioms: [
      ["(?:en|dentro de) media hora", "in 30 minutes"],
      ["(?:en|dentro de) (\\d+) ?m", "in $1 minutes"],
      ["(?:en|dentro de) (\\d+) horas? (?:y )?(\\d+) min(?:utos?)?", "in $1 hours $2 minutes"],
      [
        "(?:en|dentro de) (?:(\\d+) |una )?horas? y media",
        (hours = "1") => `in ${hours} hours 30 minutes`,
      ],
      ["(?:en|dentro de) (\\d+|una?) d[ií]as?", (days) => `in ${Number(days) || 1} days`],
      [
        "(?:en|dentro de) (\\d+|una?) horas?",
        (hours) => `in ${/\d/.test(hours) ? hours : 1} hours`,
      ],
      ["esta (mañana|tarde|noche)", "hoy de la $1"],
      ["(?:de|por|en) la (?:ma[ñn]ana|madrugada)", "morning"],
      ["(?:(?:de|por|en) la )?tarde", "afternoon"],
      ["(?:(?:de|por|en|a) la )?noche", "night"],
      ["(?:a (?:la )?)?medianoche", "midnight"],
      ["(?:al? )?mediod[ií]a", "12h"],
      ["pasado ma[ñn]ana", DAY_AFTER_TOMORROW],
      ["manana", "mañana"],
      ["cada semana|todas las semanas|cada|(?:todos )?los", "every"],
      ["(s[aá]bado|domingo)s", "every $1"],
      ["(\\d\\d?) y media", "$1:30"],
      ["(\\d\\d?) y cuarto", "$1:15"],
      ["(\\d\\d?[:.]\\d\\d) horas", "$1h"],
      ["(?<=las? )(\\d\\d?) horas", "$1 o'clock"],
      ["^(1[3-9]|2[0-3]) horas$", "$1h"],
      ["(?:de )?la (?:pr[oó]xima semana|semana que viene)", "next week"],
      ["pr[oó]ximo|que viene", "next"],
      ["a las?", "at"],
      ["el|este|d[ií]a(?= \\d)", ""],
    ],
  },
  fr: {
    twelveHour: false,
    lastHour: 24,
    delay: (length) => `dans ${length}`,
    load: () => import("chrono-node/fr"),
    idioms: [
      ["dans une demi[- ]heure", "in 30 minutes"],
      ["dans (\\d+) ?mn?", "in $1 minutes"],
      ["dans une heure", "dans 1 heure"],
      ["dans (\\d+) ?h(?:eures?)? et demie?", "in $1 hours 30 minutes"],
      ["dans (\\d+) ?h(?:eures?)? et quart", "in $1 hours 15 minutes"],
      ["dans (\\d+) ?h(?:eures?)? ?(\\d\\d)(?: ?min(?:utes)?)?", "in $1 hours $2 minutes"],
      ["dans (\\d+) ?h", "in $1 hours"],
      ["aujourd ?hui|auj|ajd", "aujourd'hui"],
      ["ce(?:t|tte)? (matin|apr[èe]s[- ]midi|soir|nuit)", "aujourd'hui $1"],
      ["(?:du |au )?matin", "morning"],
      ["(?:de l')?apr[èe]s[- ]midi", "afternoon"],
      ["(?:du |au )?soir", "evening"],
      ["nuit", "overnight"],
      ["minuit", "midnight"],
      ["midi", "12h"],
      ["apr[èe]s[- ]demain", DAY_AFTER_TOMORROW],
      ["(\\d\\d?) ?h(?:eures?)? et demie?", "$1h30"],
      ["(\\d\\d?) ?h(?:eures?)? et quart", "$1h15"],
      ["(?<!dans \\d*)(\\d\\d?) heures? (\\d\\d)", "$1h$2"],
      ["(?<!dans \\d*)(\\d\\d?) heures?", "$1 o'clock"],
      // Or it would be taken for Eastern Time.
      ["et", "and"],
      ["(?:de )?la semaine prochaine", "next week"],
      ["prochain", "next"],
      ["chaque semaine|toutes les semaines|chaque|(?:tous )?les", "every"],
      ["((?:lun|mar|mercre|jeu|vendre|same)di|dimanche)s", "every $1"],
      ["à|a(?= \\d)", "at"],
      ["le|ce", ""],
    ],
  },
  ja: {
    twelveHour: false,
    // Listings count on past midnight: 金曜25時 is 1:00 on Saturday.
    lastHour: 29,
    monthFirst: true,
    delay: (length) => `${length.replace(/^あと/, "")}後`,
    load: () => import("chrono-node/ja"),
    idioms: [
      ["(\\d+)時間半後に?", "in $1 hours 30 minutes"],
      ["(\\d+)時間(\\d+)分後に?", "in $1 hours $2 minutes"],
      ["(\\d+)時間後に?", "in $1 hours"],
      ["(\\d+)分間?後に?", "in $1 minutes"],
      ["(\\d+)日後", "in $1 days"],
      ["明後日|あさって", DAY_AFTER_TOMORROW],
      ["今夜|今晩", "today night"],
      ["今朝", "today morning"],
      ["午前12時", "midnight"],
      ["午後0時", "午後12時"],
      ["午前|朝", "morning"],
      ["午後|夕方", "afternoon"],
      ["深夜|夜中", "overnight"],
      ["夜|晩", "night"],
      ["お?昼(?=の? ?\\d)", "daytime"],
      ["正午", "12h"],
      ["(\\d\\d?)時半", "$1:30 o'clock"],
      ["(\\d\\d?)時(\\d\\d?)分?", (hour, minute) => `${hour}:${minute.padStart(2, "0")} o'clock`],
      ["(\\d\\d?)時(?!間)", "$1:00 o'clock"],
      ["日本時間(.*)", "$1 jst"],
      ["毎週", "every"],
      ["来週", "next week"],
      ["今週", "this week"],
      ["次の|今度の", "next"],
      ["([日月火水木金土]曜日?)", "$1"],
      ["\\(([日月火水木金土])\\)", "$1曜"],
      ["(?<![\\d\\p{sc=Han}])(?:[火水木金土]|(?<!\\d )[日月])(?!\\p{sc=Han})", "$&曜"],
      ["の|から(?! ?\\d)|より|に|開始|スタート", ""],
    ],
  },
  pt: {
    twelveHour: false,
    lastHour: 24,
    delay: (length) => `em ${length}`,
    load: () => import("chrono-node/pt"),
    idioms: [
      ["daqui a|daqui|dentro de|em", "in"],
      ["in meia hora", "in 30 minutes"],
      ["in uma?", "in 1"],
      ["in duas|in dois", "in 2"],
      ["(?<=in )(\\d+) horas?(?: e)?", "$1 hours"],
      ["minutos?", "minutes"],
      ["dias?(?<=\\d dias?)", "days"],
      ["semanas?(?<=in \\d+ semanas?)", "weeks"],
      ["hj", "hoje"],
      ["toda semana|tod[oa]s [oa]s|tod[oa]", "every"],
      [
        "(?:[àa]s |aos |n[oa]s )?(segunda|ter[çc]a|quarta|quinta|sexta|s[aá]bado|domingo)s(?:[- ]feiras)?",
        "every $1",
      ],
      ["terca", "terça"],
      ["(?:[àa] )?meia[- ]noite", "midnight"],
      ["(?:ao )?meio[- ]dia", "12h"],
      ["n?esta (manhã|tarde|noite)", "hoje da $1"],
      ["(?:d[ae]|pela) (?:manh[ãa]|madrugada)", "morning"],
      ["(?:d[ae]|[àa]) tarde", "afternoon"],
      ["(?:d[ae]|[àa]) noite", "night"],
      ["depois de amanh[ãa]", DAY_AFTER_TOMORROW],
      ["(\\d\\d?[:.]\\d\\d) ?horas?", "$1h"],
      ["(\\d\\d?) ?horas?", "$1 o'clock"],
      ["(\\d\\d?) e meia", "$1:30 o'clock"],
      ["(?:[dn]a )?(?:pr[oó]xima semana|semana que vem)", "next week"],
      ["pr[oó]xim[oa]|que vem", "next"],
      ["(\\p{L}+)[- ]feira", "$1"],
      ["[àa]s|à", "at"],
      ["n[oa]|n?est[ae]|dia", ""],
    ],
  },
} satisfies Record<string, Habits>;

const hasDialect = (code: string): code is keyof typeof HABITS => code in HABITS;

/** The language in which a language's speakers type times: their own if it has a dialect, else English. */
export const dialectFor = (language: string) =>
  [language, ...language.split("-", 1)].find(hasDialect) ?? "en";

/** Japanese has no spaces, so only Latin letters make a word longer. */
const WORD = { start: "(?<!\\p{sc=Latin})", end: "(?!\\p{sc=Latin})" };

function apply(text: string, [pattern, english]: Idiom, whole: boolean): string {
  const idiom = new RegExp(whole ? `${WORD.start}(?:${pattern})${WORD.end}` : pattern, "gu");
  const replaced =
    typeof english === "string"
      ? text.replace(idiom, ` ${english} `)
      : text.replace(idiom, (_, ...groups) => ` ${english(...groups)} `);
  return replaced.replace(/ +/g, " ").trim();
}

/** chrono is loaded here, a language at a time, so that a bot that reads no times never pays for it. */
export async function loadDialect(language: string): Promise<Dialect> {
  const code = dialectFor(language);
  const codes = [...new Set([code, "en"] as const)];
  const modules = await Promise.all(codes.map((each) => HABITS[each].load()));
  const { twelveHour, lastHour, monthFirst }: Habits = HABITS[code];
  return {
    twelveHour,
    lastHour,
    monthFirst,
    parsers: modules.map(({ casual }) => casual),
    asDelays: (text) => codes.map((each) => HABITS[each].delay(text)),
    simplify: (text) =>
      codes.reduce(
        (sofar, each) =>
          HABITS[each].idioms.reduce((now, idiom) => apply(now, idiom, each !== "ja"), sofar),
        text,
      ),
  };
}
