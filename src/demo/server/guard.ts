import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import getRawBody from "raw-body";

const MAX_BODY_BYTES = 16 * 1024;

export const SAFE_HEADERS = {
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    // The embed library writes an empty style attribute, and no other is allowed.
    `style-src-attr 'unsafe-hashes' 'sha256-${createHash("sha256").digest("base64")}'`,
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types lit-html",
  ].join("; "),
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

export class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The address asked for. Any site in the same browser can reach loopback, so others are refused. */
export function admittedUrl({ headers: { host = "", origin }, url = "" }: IncomingMessage): URL {
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host)) {
    throw new Refused(403, "The practice server answers only as 127.0.0.1 or localhost.");
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    throw new Refused(403, "The practice server answers only its own page.");
  }
  const address = `http://${host}${url}`;
  if (!url.startsWith("/") || !URL.canParse(address)) throw new Refused(400, "Not an address.");
  return new URL(address);
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  const body = await getRawBody(request, { limit: MAX_BODY_BYTES }).catch(() => {
    throw new Refused(413, `A body may be at most ${MAX_BODY_BYTES} bytes.`);
  });
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new Refused(400, "The body is not JSON.");
  }
}
