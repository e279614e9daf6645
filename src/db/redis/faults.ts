import { messageOf, SetupError } from "../../runtime/setup-error.ts";
import { StoreError } from "../store.ts";

/** Redis quotes the arguments of a command that it does not know, and they may hold a secret. */
function reasonOf(cause: unknown): string {
  if (cause instanceof AggregateError) return reasonOf(cause.errors[0]);
  const message = messageOf(cause);
  return message.replace(/, with args beginning with.*/s, "").trim();
}

/** For an error that Redis itself sent, which means that it did not do what was asked. */
export function refusedBy(reply: unknown): StoreError {
  const reason = reasonOf(reply);
  const message = `Redis refused: ${reason}`;
  // Not anchored: before version 7, a script's errors come wrapped in other words.
  if (/\b(OOM|MISCONF)\b/.test(reason)) return new StoreError("full", message);
  return new StoreError(/\bWRONGTYPE\b/.test(reason) ? "damaged" : "unavailable", message);
}

export function isLoading(cause: unknown): boolean {
  return reasonOf(cause).startsWith("LOADING");
}

/** Why the first connection failed, and what to do. It has no `cause`, which a log would print. */
export function cannotConnect(cause: unknown, host: string): SetupError {
  const reason = reasonOf(cause);
  const refuse = (advice: string) => new SetupError(`Redis at ${host} ${advice}`);
  if (/^(WRONGPASS|NOAUTH|ERR AUTH|ERR invalid password)/.test(reason)) {
    return refuse(
      "refused the user or password. Check STORE_URL: its form is redis://user:password@host:6379.",
    );
  }
  if (reason.startsWith("NOPERM")) {
    return refuse(`does not allow this user enough (${reason}). Add that with ACL SETUSER.`);
  }
  if (reason.startsWith("ERR DB index")) {
    return refuse("has no database with that number. Check the end of STORE_URL.");
  }
  if (/^(CLUSTERDOWN|CROSSSLOT|MOVED)/.test(reason)) {
    return refuse("is part of a cluster. Point STORE_URL at a single server.");
  }
  if (isLoading(cause)) return refuse("is still loading its data. Start again in a moment.");
  return refuse(
    `cannot be reached (${reason}). Check that it is running, and check STORE_URL: ` +
      "a server with TLS needs rediss://.",
  );
}
