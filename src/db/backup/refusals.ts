import { SetupError } from "../../runtime/setup-error.ts";

export function notEmpty(): SetupError {
  return new SetupError(
    "The store is not empty, and has been left as it is. Point STORE_URL at a new file or an " +
      "unused Redis database, and restore before starting the bot.",
  );
}

export function nothingToCopy(place: string): SetupError {
  return new SetupError(`There is no Rochambeau store ${place}. Check STORE_URL.`);
}
