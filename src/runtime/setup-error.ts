/** Something the operator must put right. The message names the cause and the fix, and no secret. */
export class SetupError extends Error {
  override readonly name = "SetupError";
}

/** The words of whatever was thrown, for naming it as a cause. */
export function messageOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}
