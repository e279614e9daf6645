import type { REST } from "discord.js";
import type { Definition } from "../discord/commands/definitions.ts";
import type { Offered } from "../discord/commands/offer.ts";
import type { Host } from "../discord/connection.ts";
import type { Application } from "../discord/rest/application.ts";
import { explainDuplicate, findDuplicates } from "../discord/rest/duplicates.ts";
import { startUpFailure } from "../discord/rest/failures.ts";
import { registerCommands } from "../discord/rest/register.ts";
import { commandsToRegister } from "./definitions.ts";

/** A server's copy goes, as the global command takes its place. A global one may be all that other servers have. */
async function settleDuplicates(
  rest: REST,
  application: Application,
  guildId: string | null,
  definitions: readonly Definition[],
  say: Host["say"],
) {
  try {
    for (const duplicate of await findDuplicates(rest, application, guildId, definitions)) {
      if (duplicate.guildId === null) say(explainDuplicate(duplicate));
      else {
        await rest.delete(duplicate.route);
        say(`Removed the second /${duplicate.name} from server ${duplicate.guildId}.`);
      }
    }
  } catch (error) {
    say(startUpFailure(rest, "check for commands that are listed twice", error).message);
  }
}

/**
 * Registers the commands and puts their ids in `ids`, by name. Or returns the server that the bot must
 * join first.
 */
export async function setUpCommands(
  rest: REST,
  application: Application,
  guildId: string | null,
  offered: Offered,
  ids: Map<string, string>,
  { say, log }: Pick<Host, "say" | "log">,
): Promise<Host["awaitedServer"]> {
  let joined = false;
  const attempt = async () => {
    const definitions = commandsToRegister(offered);
    const registration = await registerCommands(rest, application, guildId, definitions);
    if (registration === "not-joined") return;
    joined = true;
    if (registration.changed) say("Registered the commands.");
    for (const { name, id } of registration.commands) ids.set(name, id);
    await settleDuplicates(rest, application, guildId, definitions, say);
  };
  await attempt();
  if (joined || guildId === null) return null;

  say(
    `The bot has not joined server ${guildId} (DISCORD_GUILD_ID). The commands will be registered when it is invited there.`,
  );
  return {
    id: guildId,
    retry() {
      if (!joined) attempt().catch((err: unknown) => log.error({ err }, "Registration failed"));
    },
  };
}
