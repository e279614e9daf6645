import { ApplicationIntegrationType, PermissionFlagsBits, type REST, Routes } from "discord.js";
import { z } from "zod";
import { startUpFailure } from "./failures.ts";

const applicationSchema = z.object({
  id: z.string(),
  verify_key: z.string().optional(),
  bot_require_code_grant: z.boolean().optional(),
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), z.unknown()).nullish(),
});

export type Application = z.infer<typeof applicationSchema>;

const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.ReadMessageHistory |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles |
  PermissionFlagsBits.CreatePublicThreads |
  PermissionFlagsBits.ManageRoles;

export function allowsInstall(application: Application, type: ApplicationIntegrationType): boolean {
  const enabled = Object.keys(application.integration_types_config ?? {});
  return enabled.length === 0 || enabled.includes(String(type));
}

/** Null if no link can work, for a reason that `checkApplication` gives. */
export function inviteLink(application: Application): string | null {
  if (application.bot_require_code_grant) return null;
  const link = `https://discord.com/oauth2/authorize?client_id=${application.id}`;
  return allowsInstall(application, ApplicationIntegrationType.GuildInstall)
    ? `${link}&scope=bot+applications.commands&permissions=${PERMISSIONS}`
    : `${link}&scope=applications.commands&integration_type=${ApplicationIntegrationType.UserInstall}`;
}

/** Something to put right in the Developer Portal. */
export interface Finding {
  /** The bot must not run like this. */
  readonly fatal: boolean;
  /** The cause and the fix. */
  readonly message: string;
}

/** Never quotes the endpoint's URL, which may have a secret in it. */
export function checkApplication(
  application: Application,
  transport: "gateway" | "http",
): Finding[] {
  const findings: Finding[] = [];
  if (transport === "gateway" && application.interactions_endpoint_url) {
    findings.push({
      fatal: true,
      message:
        "The application has an Interactions Endpoint URL, which takes every command, so the gateway gets none. Clear it on the General Information page of the Developer Portal, or set TRANSPORT=http.",
    });
  }
  if (transport === "http" && !application.interactions_endpoint_url) {
    findings.push({
      fatal: false,
      message:
        "The application has no Interactions Endpoint URL, so no command can arrive. While the bot runs, set it to https://your-host/interactions on the General Information page of the Developer Portal.",
    });
  }
  if (application.bot_require_code_grant) {
    findings.push({
      fatal: false,
      message:
        "No invite link can work, since the application requires a code grant. Turn off Requires OAuth2 Code Grant on the Bot page of the Developer Portal, and start again.",
    });
  }
  if (!allowsInstall(application, ApplicationIntegrationType.GuildInstall)) {
    findings.push({
      fatal: false,
      message:
        "The application allows only user installs, so it can be added to an account but to no server. For servers, tick Guild Install on the Installation page of the Developer Portal, and start again.",
    });
  }
  return findings;
}

export async function requestApplication(rest: REST): Promise<Application> {
  return applicationSchema.parse(await rest.get(Routes.currentApplication()));
}

/** The first request, and so the one that finds a wrong token or an unreachable Discord. */
export function fetchApplication(rest: REST): Promise<Application> {
  return requestApplication(rest).catch((error: unknown) => {
    throw startUpFailure(rest, "log in", error);
  });
}
