/** A whole percentage, but never "0%" or "100%" while anything can still happen. */
export function chanceIn(locale: string, fraction: number): string {
  const percent = (value: number) => value.toLocaleString(locale, { style: "percent" });
  if (fraction > 0 && fraction < 0.01) return `<${percent(0.01)}`;
  return fraction < 1 && fraction > 0.99 ? `>${percent(0.99)}` : percent(fraction);
}
