import { z } from "zod";
import type { ActionRow } from "../../fake-discord/limits/components.ts";
import type { Embed } from "../../fake-discord/limits/embeds.ts";

export const MAX_LINE = 2000;

const id = z.string().max(20);

/** What the page may ask for, on behalf of one member. */
export const act = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("send"), channel: id, line: z.string().trim().min(1).max(MAX_LINE) }),
  z.object({ kind: z.literal("click"), message: id, customId: z.string() }),
  z.object({
    kind: z.literal("select"),
    message: id,
    customId: z.string(),
    values: z.array(z.string()),
  }),
  z.object({ kind: z.literal("app"), channel: id, name: z.string(), target: id }),
  z.object({ kind: z.literal("dismiss"), message: id }),
  z.object({ kind: z.literal("language"), of: z.enum(["member", "server"]), locale: z.string() }),
  z.object({ kind: z.literal("skip"), by: z.enum(["hour", "day"]) }),
]);
export type Act = z.infer<typeof act>;

/** A line that ends in an option with autocomplete. It is answered with a list of `Completion`s. */
export const unfinished = z.object({ channel: id, line: z.string().max(MAX_LINE) });
export type Unfinished = z.infer<typeof unfinished>;

/** One of the bot's own suggestions. */
export interface Completion {
  name: string;
  value: string | number;
}

export interface Outcome {
  /** Why nothing came of it, for the member to read. */
  problem: string | null;
  /** The id of the message that the bot answered with, new or edited. */
  reply: string | null;
  view: View;
}

export interface Welcome {
  text: string;
  /** Sent by the welcome's button. */
  command: string;
}

/** All that one member can see. The page is rendered from it alone. */
export interface View {
  /** When it was taken: views arrive by two routes, and the newer wins. */
  takenAt: number;
  /** Milliseconds that the server's time has skipped, or null if it cannot. */
  ahead: number | null;
  me: Person;
  bot: Person;
  members: Person[];
  server: { id: string; name: string; locale: string };
  /** Highest first. */
  roles: RoleView[];
  channels: ChannelView[];
  locales: string[];
  welcome: Welcome;
}

export interface Person {
  id: string;
  name: string;
  locale: string;
  bot: boolean;
  manager: boolean;
}

export interface RoleView {
  id: string;
  name: string;
  holderIds: string[];
}

export interface ChannelView {
  id: string;
  name: string;
  direct: boolean;
  /** The channel that holds it, if it is a thread. */
  parentId: string | null;
  commands: Offer[];
  apps: App[];
  messages: MessageView[];
}

export interface MessageView {
  id: string;
  author: Person;
  content: string;
  embeds: readonly EmbedView[];
  rows: readonly ActionRow[];
  files: FileView[];
  /** The command is as it is shown: "/config set", or a context command's name. */
  origin: { user: Person; command: string } | null;
  private: boolean;
  pingsMe: boolean;
  edited: boolean;
  createdAt: number;
}

export interface FileView {
  name: string;
  url: string;
  size: number;
  alt?: string;
}

export type EmbedView = Omit<Embed, "image"> & { image: FileView | null };

/** A context command, in a member's Apps menu. */
export interface App {
  name: string;
  /** Its name in the member's language. */
  label: string;
}

/** A command that can be run, such as "/config set", in the member's language. */
export interface Offer {
  path: string;
  description: string;
  options: OfferedOption[];
}

export interface OfferedOption {
  name: string;
  description: string;
  required: boolean;
  numeric: boolean;
  /** Whether the bot suggests values as it is typed. */
  autocomplete: boolean;
  /** Whether it names a member, a channel or a role. */
  byId: boolean;
  /** Null where anything may be typed. */
  choices: Choice[] | null;
}

export interface Choice {
  label: string;
  /** How it is written in the message box. */
  text: string;
  /** For a member, a channel or a role, its id. */
  value: string | number | boolean;
}
