import { SetupError } from "../runtime/setup-error.ts";

export function unfinishedRestore(): SetupError {
  return new SetupError(
    "A restore into this store has not finished. Wait for it or, if it was interrupted, " +
      "run rochambeau restore again.",
  );
}
