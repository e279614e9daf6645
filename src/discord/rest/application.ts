import { DiscordAPIError, HTTPError, PermissionFlagsBits, type REST, Routes } from "discord.js";
import { z } from "zod";
import { SetupError } from "../../runtime/setup-error.ts";

const applicationSchema = z.object({
  id: z.string(),
  verify_key: z.string().optional(),
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), z.unknown()).nullish(),
});

export type Application = z.infer<typeof applicationSchema>;

const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles;

export function inviteLink({ id }: Application): string {
  return `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
}

export const WRONG_TOKEN =
  "Discord rejected DISCORD_TOKEN. In the Developer Portal, open your application's Bot page, press Reset Token, and put the new one in .env.";

/** Explains a request that failed during start-up. */
export function startUpFailure(rest: REST, doing: string, error: unknown): SetupError {
  if (error instanceof DiscordAPIError && error.status === 401) return new SetupError(WRONG_TOKEN);

  const { host } = new URL(rest.options.api);
  if (error instanceof DiscordAPIError || error instanceof HTTPError) {
    return new SetupError(
      `Could not ${doing}: ${host} answered ${error.status} (${error.message}). Check DISCORD_API_URL if you set it, or try again later.`,
    );
  }
  const cause = error instanceof Error ? ("code" in error && error.code) || error.message : error;
  return new SetupError(
    `Could not reach Discord at ${host} to ${doing} (${cause}). Check the network, and DISCORD_API_URL if you set it.`,
  );
}

export async function requestApplication(rest: REST): Promise<Application> {
  return applicationSchema.parse(await rest.get(Routes.currentApplication()));
}

/** The first request, and so the one that finds a wrong token or an unreachable Discord. */
export function fetchApplication(rest: REST): Promise<Application> {
  return requestApplication(rest).catch((error: unknown) => {
    if (!(error instanceof z.ZodError)) throw startUpFailure(rest, "log in", error);
    throw new SetupError(
      "The server at DISCORD_API_URL does not answer as Discord does. Check or remove that setting.",
    );
  });
}
