import { type APIRequest, RESTEvents, type ResponseLike, Routes } from "discord.js";
import { z } from "zod";
import { type HostClient, listen } from "./client.ts";

/** Discord allows 200 new commands a day, so a host that keeps setting its list is left to win. */
const MOST_RESTORES = 3;

const HOW_TO_KEEP =
  "Add `rps.commands`, from what attach returns, to that list. In Sapphire, use RegisterBehavior.Overwrite in place of BulkOverwrite.";

const listSchema = z.array(z.object({ name: z.string() }));

interface Watch {
  /** Of our top-level command. */
  readonly name: string;
  readonly applicationId: string;
  readonly guildId: string | null;
  /** Absent for a host that registers the commands itself. */
  readonly restore?: () => void;
  say(line: string): void;
}

/** Watches for the host, or its framework, to set its whole list without ours. Returns a way to stop. */
export function watchOverwrites(
  client: HostClient,
  { name, applicationId, guildId, restore, say }: Watch,
): () => void {
  const route =
    guildId === null
      ? Routes.applicationCommands(applicationId)
      : Routes.applicationGuildCommands(applicationId, guildId);
  let times = 0;
  return listen(
    client.rest,
    RESTEvents.Response,
    (request: APIRequest, { status }: ResponseLike) => {
      if (request.method.toUpperCase() !== "PUT" || request.path !== route || status >= 300) return;
      const list = listSchema.safeParse(request.data.body).data ?? [];
      if (list.some((each) => each.name === name)) return;
      times += 1;
      const deleted = `This bot set its whole list of commands without /${name}`;
      if (restore && times <= MOST_RESTORES) restore();
      if (times === 1 && restore)
        say(
          `${deleted}. It is put back, but servers lose their permissions for it. ${HOW_TO_KEEP}`,
        );
      else if (times === (restore ? MOST_RESTORES + 1 : 1))
        say(`${deleted}, and it stays deleted. ${HOW_TO_KEEP}`);
    },
  );
}
