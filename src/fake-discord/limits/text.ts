import { z } from "zod";

/** Discord counts code points, so an emoji outside the basic plane is one character. */
export function lengthOf(text: string | null | undefined): number {
  return text ? text.length - (text.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0) : 0;
}

export function text(min: number, max: number, base = z.string()) {
  return base.refine(
    (value) => value.length >= min && (value.length <= max || lengthOf(value) <= max),
    min > 0 ? `Must be between ${min} and ${max} in length.` : `Must be ${max} or fewer in length.`,
  );
}

export function allDifferent(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
