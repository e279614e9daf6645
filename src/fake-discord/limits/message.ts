import { z } from "zod";
import { parseOrRefuse, refusal } from "../refusal.ts";
import { rows } from "./components.ts";
import { embeds } from "./embeds.ts";
import { markup } from "./markup.ts";
import { text } from "./text.ts";

export const EPHEMERAL = 64;
export const MAX_ATTACHMENTS = 10;
export const MAX_FILE_BYTES = 10 * 1024 * 1024;
const COMPONENTS_V2 = 32768;

const ids = z.array(z.string().regex(/^\d+$/, "Value is not snowflake.")).max(100).nullish();

const allowedMentions = z
  .object({
    parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(),
    users: ids,
    roles: ids,
  })
  .refine(
    ({ parse, users, roles }) =>
      !(parse?.includes("users") && users?.length) && !(parse?.includes("roles") && roles?.length),
    "A kind of mention cannot be both parsed and listed.",
  );

const attachment = z.object({
  id: z.union([z.string(), z.int()]),
  filename: text(1, 1024).nullish(),
  description: text(0, 1024).nullish(),
});

export const messageBody = z.object({
  content: markup(text(0, 2000)).nullish(),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  attachments: z.array(attachment).max(MAX_ATTACHMENTS).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  flags: z
    .int()
    .refine((flags) => !(flags & COMPONENTS_V2), "The fake Discord does not model Components V2.")
    .nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;

export interface Upload {
  /** The n of `files[n]`, by which `attachments` names a new file. */
  slot: string;
  filename: string;
  contentType: string;
  bytes: Buffer;
}

/** What the bot wants a message to say, within Discord's limits. */
export interface Draft {
  body: MessageBody;
  files: readonly Upload[];
}

export function draftOf(body: MessageBody, files: readonly Upload[]): Draft {
  if (files.some(({ bytes }) => bytes.length > MAX_FILE_BYTES)) throw refusal("tooLarge");
  return { body, files };
}

export function parseDraft(request: { body: unknown; files: readonly Upload[] }): Draft {
  return draftOf(parseOrRefuse(messageBody, request.body ?? {}), request.files);
}
