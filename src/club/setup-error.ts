/** Something the operator must put right. The message names the cause and the fix, and no secret. */
export class SetupError extends Error {
  override readonly name = "SetupError";
}
