import { messageOf, SetupError } from "../../runtime/setup-error.ts";
import { StoreError } from "../store.ts";

/** Redis quotes the arguments of a command that it does not know, and they may hold a secret. */
function reasonOf(cause: unknown): string {
  if (cause instanceof AggregateError) return reasonOf(cause.errors[0]);
  const message = messageOf(cause);
  return message.replace(/, with args beginning with.*/s, "").trim();
}

type Advice = readonly (readonly [reason: RegExp, advice: string])[];

// Not anchored: before version 7, a script's errors come wrapped in other words.
const REPLICA = /\b(READONLY|MASTERDOWN)\b/;

const GIBBERISH = /Unknown RESP type/;

/** For what Redis itself says. */
const REFUSALS: Advice = [
  [REPLICA, "It is a read-only replica. Point STORE_URL at the primary."],
  [/\bOOM\b/, "It is out of memory. Raise its maxmemory, or move to a larger plan."],
  [/\bMISCONF\b/, "It cannot write to its disk. Free some space there, and see its log."],
  [/\bNOREPLICAS\b/, "It has fewer replicas than min-replicas-to-write. Bring them back."],
  [/\bNOPERM\b|user executing the script/, "Allow this user that with ACL SETUSER."],
  [
    /^(CLUSTERDOWN|CROSSSLOT|MOVED)|cluster mode/,
    "Point STORE_URL at a server outside any cluster.",
  ],
  [/^ERR max number of clients/, "Close some of its other clients, or raise its maxclients."],
  [/^ERR max .*limit exceeded/, "Its plan's quota is used up. Wait, or move to a larger plan."],
  [/^DENIED/, "It is in protected mode. Give it a password, and put that in STORE_URL."],
  [/^BUSY Redis/, "Another client's script holds it up. Wait, or end that with SCRIPT KILL."],
  [/unknown command/, "Point STORE_URL at a Redis that has this command, and not at a Sentinel."],
];

/** For what stands between the bot and Redis, by the error's code or words. */
const OBSTACLES: Advice = [
  [/ENOTFOUND|EAI_/, "Check the host's name in STORE_URL, and that this network can look it up."],
  [/ECONNREFUSED/, "Check that it is running, and the host and port in STORE_URL."],
  [/E(NET|HOST)UNREACH|EADDRNOTAVAIL|EAFNOSUPPORT/, "This machine has no route to that address."],
  [/ERR_TLS_CERT_ALTNAME/, "Put the name that is on its certificate in STORE_URL."],
  [/CERT_HAS_EXPIRED|CERT_NOT_YET/, "Renew its certificate, or correct this machine's clock."],
  [/SELF_SIGNED|UNABLE_TO_(VERIFY|GET)/, "Set NODE_EXTRA_CA_CERTS to its authority's certificate."],
  [/CERTIFICATE_REQUIRED/, "The bot has no client certificate. Set tls-auth-clients no."],
  [/WRONG_VERSION_NUMBER/, "It does not speak TLS there. Use redis://, or its port for TLS."],
  [GIBBERISH, "What answers there is not Redis. Check the port in STORE_URL."],
];

function adviceFor(reason: string, advice: Advice): string | undefined {
  return advice.find(([pattern]) => pattern.test(reason))?.[1];
}

export function isGibberish(cause: unknown): boolean {
  return GIBBERISH.test(reasonOf(cause));
}

export function isReplica(cause: unknown): boolean {
  return REPLICA.test(reasonOf(cause));
}

/** For an error that Redis itself sent, which means that it did not do what was asked. */
export function refusedBy(reply: unknown): StoreError {
  const reason = reasonOf(reply);
  const advice = adviceFor(reason, REFUSALS);
  const message = advice ? `Redis refused (${reason}). ${advice}` : `Redis refused: ${reason}`;
  if (/\b(OOM|MISCONF)\b/.test(reason)) return new StoreError("full", message);
  return new StoreError(/\bWRONGTYPE\b/.test(reason) ? "damaged" : "unavailable", message);
}

export function isLoading(cause: unknown): boolean {
  return reasonOf(cause).startsWith("LOADING");
}

/** Why the first connection failed, and what to do. It has no `cause`, which a log would print. */
export function cannotConnect(cause: unknown, url: URL): SetupError {
  const reason = reasonOf(cause);
  const refuse = (advice: string) => new SetupError(`Redis at ${url.host} ${advice}`);
  if (/^ERR .*(without any password configured|no password is set)/.test(reason)) {
    return refuse("has no password. Take the password out of STORE_URL.");
  }
  if (/^(WRONGPASS|NOAUTH|ERR AUTH|ERR invalid password)/.test(reason)) {
    const problem = url.password ? "refused the user or password" : "needs a password";
    return refuse(
      `${problem}. Check STORE_URL: its form is ${url.protocol}//user:password@host:6379.`,
    );
  }
  if (reason.startsWith("NOPERM")) {
    return refuse(`does not allow this user enough (${reason}). Add that with ACL SETUSER.`);
  }
  if (reason.startsWith("ERR DB index")) {
    return refuse("has no database with that number. Check the end of STORE_URL.");
  }
  if (isLoading(cause)) return refuse("is still loading its data. Start again in a moment.");
  const refusal = adviceFor(reason, REFUSALS);
  // Some go on for a paragraph.
  if (refusal) return refuse(`refused (${reason.split(/\.(?: |$)/)[0]}). ${refusal}`);
  if (/^[A-Z]{3,} /.test(reason)) return refuse(`refused (${reason}).`);

  const code = cause instanceof Error && "code" in cause ? cause.code : "";
  const advice = adviceFor(`${code} ${reason}`, OBSTACLES) ?? adviceForSilence(reason, url);
  return refuse(`cannot be reached (${reason}). ${advice}`);
}

/** A server with TLS hangs up on plain words, and one without waits for the rest of a handshake. */
function adviceForSilence(reason: string, url: URL): string {
  const secure = url.protocol === "rediss:";
  if (/in time|ETIMEDOUT/.test(reason)) {
    const advice =
      "Check the host and port in STORE_URL, and that its firewall admits this machine.";
    return secure ? `${advice} A server without TLS needs redis://.` : advice;
  }
  return secure
    ? "It hung up. Check the port in STORE_URL, and see its log."
    : "Redis hangs up if it expects TLS (start STORE_URL with rediss://), or has reached maxclients.";
}
