type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

const formatsFor = (locale: string) => ({
  decimals: new Intl.NumberFormat(locale),
  percents: new Intl.NumberFormat(locale, { style: "percent" }),
  plurals: new Intl.PluralRules(locale),
});

/** A language's way with numbers, from `Intl`. */
export function numbersIn(locale: string) {
  let formats: ReturnType<typeof formatsFor> | undefined;
  /** Made on first use: each language takes about 1 MB, and most bots speak one. */
  function intl() {
    formats ??= formatsFor(locale);
    return formats;
  }
  const percent = (fraction: number) => intl().percents.format(fraction);
  return {
    number: (value: number) => intl().decimals.format(value),
    plural: (count: number, forms: PluralForms) =>
      forms[intl().plurals.select(count)] ?? forms.other,
    /** "2 rounds". `Intl` puts 0 with the singular in Brazil, but a score there reads "0 vitórias". */
    counted(count: number, one: string, other: string): string {
      const singular = intl().plurals.select(count) === "one" && (count > 0 || locale !== "pt-BR");
      return `${intl().decimals.format(count)} ${singular ? one : other}`;
    },
    percent,
    /** A whole percentage, but never "0%" or "100%" while anything can still happen. */
    chance(fraction: number): string {
      if (fraction > 0 && fraction < 0.01) return `<${percent(0.01)}`;
      return fraction < 1 && fraction > 0.99 ? `>${percent(0.99)}` : percent(fraction);
    },
  };
}
