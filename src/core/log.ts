import { type DestinationStream, type Logger, pino } from "pino";

/** discord.js's errors carry the request's URL and body, and so tokens: only these fields pass. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack } = error;
  const code = "code" in error ? error.code : undefined;
  const expected = "status" in error || "fault" in error || "retryAfter" in error;
  return { name, message, code, stack: expected ? undefined : stack };
}

/** One JSON object a line. */
export function createLog(level: string, destination: DestinationStream): Logger {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  );
}
