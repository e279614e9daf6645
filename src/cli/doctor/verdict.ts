import { SetupError } from "../../runtime/setup-error.ts";

export interface Verdict {
  /** With "warn" the bot can still play. */
  readonly status: "ok" | "warn" | "fault";
  /** What was found, and any fix. Never a secret. */
  readonly text: string;
}

export const ok = (text: string): Verdict => ({ status: "ok", text });
export const warn = (text: string): Verdict => ({ status: "warn", text });
export const fault = (text: string): Verdict => ({ status: "fault", text });

export function okUnless(warnings: readonly string[], text: string): Verdict {
  return warnings.length > 0 ? warn(warnings.join(" ")) : ok(text);
}

/** For `catch`. Any other error is a bug, and is thrown on. */
export function asFault(error: unknown): Verdict {
  if (error instanceof SetupError) return fault(error.message);
  throw error;
}
