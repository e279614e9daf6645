/**
 * A warning if a release of the tz database, such as "2025c", is over a year old. Its name gives only
 * the year, so it is taken to date from the end of that.
 */
export function oldZoneRules(release: string | undefined, now: number): string | null {
  const year = /^\d{4}/.exec(release ?? "")?.[0];
  if (!year || new Date(now).getUTCFullYear() - Number(year) < 2) return null;
  return `This Node's time zone rules (${release}) are over a year old. Where the clocks' rules have changed since, tournaments, seasons and the daily puzzle may be an hour out. Update Node to the latest release of a supported version.`;
}
