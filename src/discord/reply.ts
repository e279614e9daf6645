import type {
  APIActionRowComponent,
  APIButtonComponentWithCustomId,
  APIComponentInMessageActionRow,
  APIEmbed,
} from "discord.js";
import type { Table } from "../db/table.ts";
import type { Transaction } from "../db/transaction.ts";
import type { Catalogue } from "../i18n/languages.ts";
import type { Interaction } from "./interaction.ts";
import type { LookUp } from "./look-ups.ts";
import type { MessageRef, Place, Shown } from "./messages/message-ref.ts";
import type { Refusal } from "./refusal.ts";

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** A whole message: in an edit, whatever is left out is cleared. */
export interface Message {
  /** Null leaves it as it is. */
  readonly content?: string | null;
  readonly embeds?: APIEmbed[];
  readonly components?: Row[];
  /** The only users whom its mentions may notify. */
  readonly pings?: readonly string[];
  readonly files?: readonly {
    readonly name: string;
    readonly data: Buffer;
    /** Alt text, which every picture must have. */
    readonly description?: string;
  }[];
}

/** What a record looks like on one message. */
export interface Rendering {
  readonly message: Message;
  /** The same with a picture, which takes too long for an answer to wait. */
  readonly illustrated?: () => Promise<Message>;
}

/** A kind of record that is shown on a message, which is edited as the record changes. */
export interface Screen<T extends Shown = Shown> {
  readonly table: Table<T>;
  /** The subcommand that brings it back. */
  readonly command: string;
  /** Another, for a record that `command` would not. */
  commandFor?(record: T): string | undefined;
  language(tx: Transaction, on: MessageRef): Promise<Catalogue>;
  render(tx: Transaction, t: Catalogue, record: T, on: MessageRef): Promise<Rendering>;
  /** Whether it must not be seen on a public message. */
  isPrivate?(record: T): boolean;
  /**
   * Whether it has one public message a channel, which no private one replaces. Those before it are deleted
   * where they can be, and not left as a line.
   */
  leavesNoTrail?(record: T): boolean;
  /** Where the bot should post it, if it has no message and must have one. */
  home?(record: T): Place | null;
}

/** A record and its screen. */
export interface Subject {
  readonly screen: Screen;
  readonly id: string;
}

/** One write of a record to one message. */
export interface Showing {
  readonly subject: Subject;
  readonly on: MessageRef;
  /** Null for the line that a replaced copy is left with. */
  readonly revision: number | null;
  /** The message is waiting for a picture, which an answer has no time to render. */
  readonly unfinished?: boolean;
  /** The same message with its earlier token, to go back to if Discord does not take this answer. */
  readonly before?: MessageRef;
}

export interface Reply {
  /** `update` rewrites the message that was clicked; the others post a new one. */
  readonly as: "public" | "private" | "update";
  readonly message: Message;
  /** Set when the message is a board, which must then be kept up to date. */
  readonly showing?: Showing;
}

/** A line of autocomplete: plain text to show, and what picking it sends. */
export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

/** Does what its subcommand does, and is shown wherever that is. */
export interface HelpButton {
  readonly command: string;
  button(t: Catalogue): APIButtonComponentWithCustomId;
}

export interface Context {
  readonly tx: Transaction;
  readonly interaction: Interaction;
  /** In the member's own language: for private replies. */
  readonly t: Catalogue;
  /** For what the payload does not show. The wait is short and shared, so ask for everything at once. */
  readonly lookUp: LookUp;
  /** Set when the handler runs again because its `Consultation` has raised no objection. */
  readonly consented?: boolean;
  /** What the help may lead to. */
  readonly offered: {
    readonly name: string;
    readonly commands: readonly { readonly admin: boolean; readonly name: string }[];
    readonly helpButtons: readonly HelpButton[];
  };
}

export type Answer = Promise<Reply | Refusal>;

export const privately = (message: Message): Reply => ({ as: "private", message });
export const inPlace = (message: Message): Reply => ({ as: "update", message });
