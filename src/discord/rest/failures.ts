import {
  RESTJSONErrorCodes as Codes,
  DefaultRestOptions,
  DiscordAPIError,
  HTTPError,
  RateLimitError,
  type REST,
} from "discord.js";
import { z } from "zod";
import { messageOf, SetupError } from "../../runtime/setup-error.ts";
import { PausedError } from "./pause.ts";
import { codeOf } from "./uplink.ts";

export const WRONG_TOKEN =
  "Discord rejected DISCORD_TOKEN. In the Developer Portal, open your application's Bot page, press Reset Token, and put the new one in .env.";

export const REPORT_IT = "Upgrade Rochambeau, and report it if that does not help.";
export const TRY_LATER = "Try again later: https://discordstatus.com shows Discord's outages.";

function adviceOnRefusal(error: DiscordAPIError | HTTPError, proxied: boolean): string {
  const code = "code" in error ? error.code : undefined;
  if (code === Codes.MaximumNumberOfApplicationCommandsReached)
    return "Delete some of the application's other commands, or give this bot an application of its own.";
  if (code === Codes.MaximumDailyApplicationCommandCreatesReached) return "Start again tomorrow.";
  // Discord's API explains its refusals with a code. One without came from something in front of it.
  if (code && code !== Codes.CloudflareIsBlockingYourRequest) return REPORT_IT;
  if (proxied) return "Check DISCORD_API_URL and the server that it names.";
  return error.status >= 500
    ? TRY_LATER
    : "Discord or a firewall may be blocking this machine's address. Ask your host for another.";
}

function adviceOnSilence(cause: string, proxied: boolean): string {
  if (/CERT|SIGNATURE/.test(cause))
    return "Check this machine's clock. Behind a proxy that inspects TLS, set NODE_EXTRA_CA_CERTS.";
  if (proxied) return "Check DISCORD_API_URL, and that the server it names is running.";
  return /ENOTFOUND|EAI_AGAIN/.test(cause)
    ? "Check this machine's network and DNS."
    : "Check this machine's network, and that it may connect out on port 443.";
}

function explain(api: string, doing: string, error: unknown): string {
  const { host } = new URL(api);
  const proxied = api !== DefaultRestOptions.api;
  if (error instanceof PausedError) return `Could not ${doing}: ${error.message}`;
  if (error instanceof RateLimitError) {
    const until = new Date(Date.now() + error.retryAfter).toUTCString();
    return `Could not ${doing}: this address is rate-limited by Discord until ${until}. Start again then. On a shared host another bot may be the cause, so ask for an address of your own if it recurs.`;
  }
  if (error instanceof DiscordAPIError || error instanceof HTTPError) {
    if (error.status === 401) return WRONG_TOKEN;
    return `Could not ${doing}: ${host} answered ${error.status} (${error.message}). ${adviceOnRefusal(error, proxied)}`;
  }
  if (error instanceof z.ZodError || error instanceof SyntaxError) {
    const advice = proxied ? "Check or remove DISCORD_API_URL." : REPORT_IT;
    return `Could not ${doing}: ${host} does not answer as Discord does. ${advice}`;
  }
  const timedOut = error instanceof Error && error.name === "AbortError";
  const cause = timedOut ? "no answer in time" : String(codeOf(error) || messageOf(error));
  return `Could not reach Discord at ${host} to ${doing} (${cause}). ${adviceOnSilence(cause, proxied)}`;
}

/** Explains a request that failed during start-up. */
export function startUpFailure(rest: REST, doing: string, error: unknown): SetupError {
  return new SetupError(explain(rest.options.api, doing, error));
}
