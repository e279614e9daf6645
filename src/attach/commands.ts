import type { Definition } from "../discord/commands/definitions.ts";
import { checkApplication, fetchApplication } from "../discord/rest/application.ts";
import { startUpRest } from "../discord/rest/clients.ts";
import { compareCommands, ForeignCommand, registerCommands } from "../discord/rest/register.ts";
import type { Uplink } from "../discord/rest/uplink.ts";
import { messageOf, SetupError } from "../runtime/setup-error.ts";
import type { AttachOptions } from "./options.ts";
import { deleteCommand, leftBehind } from "./renamed.ts";

/** Gives the ids of the commands that are there. */
export async function placeCommands(
  uplink: Uplink,
  definitions: readonly Definition[],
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
    definitions,
  ).catch((error: unknown) => {
    if (!(error instanceof ForeignCommand)) throw error;
    throw new ForeignCommand(`${error.message} Or give attach another \`name\`.`);
  });
  if (found === "not-joined")
    throw new SetupError(
      `The bot is not in server ${guildId}. Invite it there, or leave out \`guildId\`.`,
    );
  for (const { id, name } of leftBehind(definitions, found.theirs)) {
    const dead = `The command "${name}" is left from another \`name\`, and nothing answers it.`;
    if (register)
      await deleteCommand(rest, application.id, guildId, id).catch((error: unknown) =>
        say(`${dead} It could not be deleted: ${messageOf(error)}`),
      );
    else say(`${dead} Register \`rps.commands\` in its place.`);
  }
  return "commands" in found ? found.commands : found.theirs;
}
