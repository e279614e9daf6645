import { html, type TemplateResult } from "lit";

const STYLES: Partial<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const SECONDS_IN = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** How far the server has skipped ahead of this browser. */
let ahead = 0;

const now = () => Date.now() + ahead;

function fromNow(date: Date, locale: string): string {
  const seconds = (date.getTime() - now()) / 1000;
  const [unit, size] = SECONDS_IN.find(([, least]) => Math.abs(seconds) >= least) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

/** The time of day, with the date unless it is today. */
export function shortTime(time: number | string, locale: string): string {
  const date = new Date(time);
  const today = date.toDateString() === new Date(now()).toDateString();
  return date.toLocaleString(locale, { ...STYLES.t, ...(today ? {} : STYLES.d) });
}

/** A `<t:seconds:style>`. */
export function timestamp(seconds: string, style: string, locale: string): TemplateResult | string {
  const date = new Date(Number(seconds) * 1000);
  if (Number.isNaN(date.getTime())) return `<t:${seconds}:${style}>`;
  const text = style === "R" ? fromNow(date, locale) : date.toLocaleString(locale, STYLES[style]);
  return html`<time class="stamp" lang=${locale} datetime=${date.toISOString()}
    ?data-relative=${style === "R"} title=${date.toLocaleString(locale, STYLES.F)}
    .textContent=${text}></time>`;
}

function refreshTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>("time[data-relative]")) {
    const text = fromNow(new Date(time.dateTime), time.lang);
    if (time.textContent !== text) time.textContent = text;
  }
}

export function keepTimesTicking(): void {
  setInterval(refreshTimes, 1000);
}

export function setTimeAhead(ms: number): void {
  if (ms === ahead) return;
  ahead = ms;
  refreshTimes();
}
