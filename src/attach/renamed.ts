import { DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import { definitionsFor, FULL_OFFER } from "../core/features.ts";
import type { Definition } from "../discord/commands/definitions.ts";
import { isVersionOf, type Registered } from "../discord/rest/register.ts";

/** Another program's command may have our subcommands, but not our description too. */
const isUnderAnotherName = (ours: Definition, copy: Registered) =>
  "description" in ours &&
  copy.description === ours.description &&
  isVersionOf({ ...ours, name: copy.name }, copy);

/** What a start with another `name` registered. The main command is last, since the rest are found by it. */
export function leftBehind(definitions: readonly Definition[], theirs: readonly Registered[]) {
  const [main] = definitions;
  const others = theirs.filter((copy) => !definitions.some((ours) => isVersionOf(ours, copy)));
  return others
    .filter((copy) => main && isUnderAnotherName(main, copy))
    .flatMap(({ name }) => definitionsFor({ ...FULL_OFFER, name }).toReversed())
    .flatMap((old) => others.filter((copy) => isVersionOf(old, copy)));
}

export async function deleteCommand(
  rest: REST,
  applicationId: string,
  guildId: string | null,
  id: string,
) {
  const route =
    guildId === null
      ? Routes.applicationCommand(applicationId, id)
      : Routes.applicationGuildCommand(applicationId, guildId, id);
  await rest.delete(route).catch((error: unknown) => {
    // Another shard's process may have been first.
    const gone =
      error instanceof DiscordAPIError &&
      error.code === RESTJSONErrorCodes.UnknownApplicationCommand;
    if (!gone) throw error;
  });
}
