import { commandDefinitions } from "../discord/commands/definitions.ts";
import type { Offered } from "../discord/commands/offer.ts";
import { checkApplication, fetchApplication } from "../discord/rest/application.ts";
import { startUpRest } from "../discord/rest/clients.ts";
import { compareCommands, registerCommands } from "../discord/rest/register.ts";
import type { Uplink } from "../discord/rest/uplink.ts";
import { SetupError } from "../runtime/setup-error.ts";
import type { AttachOptions } from "./options.ts";

/** Gives the ids of the commands that are there. */
export async function placeCommands(
  uplink: Uplink,
  offered: Offered,
  { guildId = null, register = true }: AttachOptions,
  say: (line: string) => void,
) {
  const rest = startUpRest(uplink, say);
  const application = await fetchApplication(rest);
  if (checkApplication(application, "gateway").some(({ fatal }) => fatal)) {
    throw new SetupError(
      "The application has an Interactions Endpoint URL, so its client gets no interactions. Clear it on the General Information page of the Developer Portal.",
    );
  }
  const found = await (register ? registerCommands : compareCommands)(
    rest,
    application,
    guildId,
    commandDefinitions(offered),
  );
  if (found === "not-joined")
    throw new SetupError(
      `The bot is not in server ${guildId}. Invite it there, or leave out \`guildId\`.`,
    );
  return "commands" in found ? found.commands : found.theirs;
}
