import { isDeepStrictEqual } from "node:util";
import { DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import { z } from "zod";
import type { Definition } from "../commands/definitions.ts";
import { type Application, startUpFailure } from "./application.ts";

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

const registeredSchema = z.array(z.looseObject({ name: z.string(), type: z.number().default(1) }));

/** Discord writes "nothing" as a missing field, null, false or an empty collection. */
function isBlank(value: unknown): boolean {
  if (value === null || value === undefined || value === false) return true;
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
  const enabled = Object.keys(application.integration_types_config ?? {});
  if (enabled.length === 0) return definition;
  return {
    ...definition,
    integration_types: integration_types?.filter((type) => enabled.includes(String(type))),
  };
}

export type Registration = "registered" | "unchanged" | "not-joined";

/** Upserts by name, since a bulk overwrite would delete the application's other commands. */
export async function registerCommands(
  rest: REST,
  application: Application,
  guildId: string | null,
  definitions: readonly Definition[],
): Promise<Registration> {
  const route =
    guildId === null
      ? Routes.applicationCommands(application.id)
      : Routes.applicationGuildCommands(application.id, guildId);
  const fields = guildId === null ? new Set([...COMPARED, ...GLOBAL_ONLY]) : COMPARED;
  try {
    const query = new URLSearchParams({ with_localizations: "true" });
    const theirs = registeredSchema.parse(await rest.get(route, { query }));
    const changed = definitions
      .map((definition) => fitted(definition, application, guildId))
      .filter(
        (ours) =>
          !theirs.some((copy) => isDeepStrictEqual(essence(copy, fields), essence(ours, fields))),
      );
    for (const body of changed) await rest.post(route, { body });
    return changed.length > 0 ? "registered" : "unchanged";
  } catch (error) {
    const code = error instanceof DiscordAPIError ? error.code : null;
    const outside =
      code === RESTJSONErrorCodes.MissingAccess || code === RESTJSONErrorCodes.UnknownGuild;
    if (guildId !== null && outside) return "not-joined";
    throw startUpFailure(rest, "register the commands", error);
  }
}
