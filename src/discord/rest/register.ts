import { isDeepStrictEqual } from "node:util";
import {
  ApplicationCommandType,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { z } from "zod";
import { SetupError } from "../../runtime/setup-error.ts";
import type { Definition } from "../commands/definitions.ts";
import { type Application, allowsInstall } from "./application.ts";
import { startUpFailure } from "./failures.ts";

/** The fields that we set. Discord adds ids, versions and the like, which are no difference. */
const COMPARED = new Set([
  "type",
  "name",
  "name_localizations",
  "description",
  "description_localizations",
  "default_member_permissions",
  "options",
  "required",
  "autocomplete",
  "choices",
  "value",
  "min_value",
  "max_value",
  "min_length",
  "max_length",
  "channel_types",
]);
/** Discord applies these to global commands alone. */
const GLOBAL_ONLY = ["contexts", "integration_types"];

const registered = z.looseObject({
  id: z.string(),
  name: z.string(),
  type: z.number().default(1),
  options: z.array(z.looseObject({ name: z.string() })).nullish(),
});
export type Registered = z.infer<typeof registered>;

/** Discord writes "nothing" as a missing field, null, false, or an empty text or collection. */
function isBlank(value: unknown): boolean {
  if (value === null || value === undefined || value === false || value === "") return true;
  return typeof value === "object" && Object.keys(value).length === 0;
}

function essence(value: unknown, fields: ReadonlySet<string>): unknown {
  if (Array.isArray(value)) return value.map((item) => essence(item, fields));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([field, held]) => fields.has(field) && !isBlank(held))
      .map(([field, held]) => [
        field,
        field.endsWith("_localizations") ? held : essence(held, fields),
      ]),
  );
}

/** Discord refuses an install type that the application has switched off. */
function fitted(
  definition: Definition,
  application: Application,
  guildId: string | null,
): Definition {
  const { contexts, integration_types, ...anywhere } = definition;
  if (guildId !== null) return anywhere;
  return {
    ...definition,
    integration_types: integration_types?.filter((type) => allowsInstall(application, type)),
  };
}

function listRoute({ id }: Application, guildId: string | null) {
  return guildId === null
    ? Routes.applicationCommands(id)
    : Routes.applicationGuildCommands(id, guildId);
}

/** The global commands or a server's own. Null for a server that the bot has not joined. */
export async function fetchCommands(rest: REST, application: Application, guildId: string | null) {
  try {
    const query = new URLSearchParams({ with_localizations: "true" });
    return z.array(registered).parse(await rest.get(listRoute(application, guildId), { query }));
  } catch (error) {
    const code = error instanceof DiscordAPIError ? error.code : null;
    const outside =
      code === RESTJSONErrorCodes.MissingAccess || code === RESTJSONErrorCodes.UnknownGuild;
    if (guildId !== null && outside) return null;
    throw error;
  }
}

/** Every release's version of a command has at least so many of today's subcommands. */
const SHARED_SUBCOMMANDS = 3;

/** The application has another program's command under one of our names. */
export class ForeignCommand extends SetupError {}

/** Whether a registered command is this one, from any release, and not just a namesake. */
export function isVersionOf(ours: Definition, theirs: Registered): boolean {
  const names = ("options" in ours && ours.options?.map(({ name }) => name)) || [];
  const shared = theirs.options?.filter(({ name }) => names.includes(name)) ?? [];
  return isNamesake(ours, theirs) && shared.length >= Math.min(names.length, SHARED_SUBCOMMANDS);
}

const isNamesake = (ours: Definition, { name, type }: Registered) =>
  ours.name === name && ours.type === type;

/** The commands that Discord has, and those of ours that it lacks or has in another form. */
export async function compareCommands(
  rest: REST,
  application: Application,
  guildId: string | null,
  definitions: readonly Definition[],
): Promise<{ theirs: Registered[]; outdated: Definition[] } | "not-joined"> {
  const theirs = await fetchCommands(rest, application, guildId).catch((error: unknown) => {
    throw startUpFailure(rest, "read the commands", error);
  });
  if (theirs === null) return "not-joined";
  const taken = theirs.find((copy) =>
    definitions.some((ours) => isNamesake(ours, copy) && !isVersionOf(ours, copy)),
  );
  if (taken) {
    throw new ForeignCommand(
      `This application already has a /${taken.name} that is not Rochambeau's, and it has been left as it is. Rename or delete that command and start again, or give Rochambeau an application of its own.`,
    );
  }
  const fields = guildId === null ? new Set([...COMPARED, ...GLOBAL_ONLY]) : COMPARED;
  const outdated = definitions
    .map((definition) => fitted(definition, application, guildId))
    .filter((ours) => ours.integration_types?.length !== 0)
    .filter(
      (ours) =>
        !theirs.some((copy) => isDeepStrictEqual(essence(copy, fields), essence(ours, fields))),
    );
  return { theirs, outdated };
}

/** Upserts by name, since a bulk overwrite would delete the application's other commands. */
export async function registerCommands(
  rest: REST,
  application: Application,
  guildId: string | null,
  definitions: readonly Definition[],
): Promise<{ theirs: Registered[]; commands: Registered[]; changed: boolean } | "not-joined"> {
  const found = await compareCommands(rest, application, guildId, definitions);
  if (found === "not-joined") return found;
  const commands = [...found.theirs];
  for (const body of found.outdated) {
    const posted = await rest
      .post(listRoute(application, guildId), { body })
      .catch((error: unknown) => {
        throw startUpFailure(rest, "register the commands", error);
      });
    commands.push(registered.parse(posted));
  }
  return {
    theirs: found.theirs,
    commands: commands.filter(({ type }) => type === ApplicationCommandType.ChatInput),
    changed: found.outdated.length > 0,
  };
}
