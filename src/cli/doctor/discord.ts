import type { REST } from "discord.js";
import { definitionsFor, FULL_OFFER } from "../../core/features.ts";
import { fetchLogins } from "../../discord/gateway/logins.ts";
import { type Application, checkApplication, inviteLink } from "../../discord/rest/application.ts";
import { explainDuplicate, findDuplicates } from "../../discord/rest/duplicates.ts";
import { startUpFailure } from "../../discord/rest/failures.ts";
import { compareCommands } from "../../discord/rest/register.ts";
import { MINUTE } from "../../runtime/clock.ts";
import type { BotSettings } from "../settings.ts";
import { fault, ok, okUnless, type Verdict, warn } from "./verdict.ts";

/** For a token that Discord has accepted. Asking after its logins spends none. */
export async function examineLogins(
  rest: REST,
  { transport, shards }: BotSettings,
): Promise<Verdict> {
  const accepted = "Discord accepts it.";
  if (transport === "http") return ok(accepted);
  return fetchLogins(rest, shards?.count).then(
    ({ remaining, pause, spare }) => {
      const low = `Only ${remaining} of today's logins are left, so a start would wait ${Math.ceil(pause / MINUTE)} min. Find what keeps restarting the bot.`;
      return pause === 0 ? ok(accepted) : (spare ? warn : fault)(low);
    },
    (error: unknown) => fault(startUpFailure(rest, "ask for the gateway", error).message),
  );
}

export function examineApplication(application: Application, { transport }: BotSettings): Verdict {
  const findings = checkApplication(application, transport);
  const messages = findings.map(({ message }) => message);
  // The bot starts without an endpoint URL only because Discord will not accept one until it runs.
  const unreachable = transport === "http" && !application.interactions_endpoint_url;
  if (unreachable || findings.some(({ fatal }) => fatal)) return fault(messages.join(" "));
  return okUnless(messages, `Invite the bot: ${inviteLink(application)}`);
}

export async function examineCommands(
  rest: REST,
  application: Application,
  { guildId }: BotSettings,
): Promise<Verdict> {
  const found = await compareCommands(rest, application, guildId, definitionsFor(FULL_OFFER));
  if (found === "not-joined") {
    return fault(
      "The bot has not joined the server in DISCORD_GUILD_ID, so it has no commands there. " +
        "Invite it, or correct that setting.",
    );
  }
  if (found.outdated.length > 0) {
    const names = found.outdated.map(({ name }) => `/${name}`).join(", ");
    return warn(
      `Missing or out of date: ${names}. Start the bot, or restart it, to register them.`,
    );
  }
  return findDuplicates(rest, application, guildId, definitionsFor(FULL_OFFER)).then(
    (duplicates) => okUnless(duplicates.map(explainDuplicate), "Registered, and up to date."),
    (error: unknown) =>
      warn(startUpFailure(rest, "check for commands that are listed twice", error).message),
  );
}
