import { type REST, Routes } from "discord.js";
import { z } from "zod";
import type { Definition } from "../commands/definitions.ts";
import type { Application } from "./application.ts";
import { fetchCommands, isVersionOf } from "./register.ts";

/** Each costs a request at every start, and `DISCORD_GUILD_ID` is for bots that are in few. */
const MOST_SERVERS = 20;

const serversSchema = z.array(z.object({ id: z.string() }));

/** One of our commands, left by a start with another `DISCORD_GUILD_ID`. */
export interface Duplicate {
  readonly name: string;
  /** Null for a global command. */
  readonly guildId: string | null;
  /** A `DELETE` here removes it. */
  readonly route: `/${string}`;
}

/** The commands that make a server list ours twice, once they are registered for `guildId`. Changes nothing. */
export async function findDuplicates(
  rest: REST,
  application: Application,
  guildId: string | null,
  definitions: readonly Definition[],
): Promise<Duplicate[]> {
  async function copiesIn(place: string | null): Promise<Duplicate[]> {
    const commands = (await fetchCommands(rest, application, place)) ?? [];
    return commands
      .filter((copy) => definitions.some((ours) => isVersionOf(ours, copy)))
      .map(({ id, name }) => ({
        name,
        guildId: place,
        route:
          place === null
            ? Routes.applicationCommand(application.id, id)
            : Routes.applicationGuildCommand(application.id, place, id),
      }));
  }

  if (guildId !== null) return copiesIn(null);
  const query = new URLSearchParams({ limit: String(MOST_SERVERS) });
  const servers = serversSchema.parse(await rest.get(Routes.userGuilds(), { query }));
  return (await Promise.all(servers.map(({ id }) => copiesIn(id)))).flat();
}

/** The cause and the fix. */
export function explainDuplicate({ name, guildId, route }: Duplicate): string {
  return guildId === null
    ? `/${name} is also registered globally, so the server in DISCORD_GUILD_ID lists it twice. To keep the global one, clear DISCORD_GUILD_ID and start again. To take it from every other server instead: curl -X DELETE -H "Authorization: Bot YOUR_TOKEN" https://discord.com/api/v10${route}`
    : `Server ${guildId} has its own /${name} beside the global one. Starting the bot removes it.`;
}
