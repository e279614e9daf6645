import type { APIActionRowComponent, APIComponentInMessageActionRow, APIEmbed } from "discord.js";
import type { Table } from "../db/table.ts";
import type { Transaction } from "../db/transaction.ts";
import type { Catalogue } from "../i18n/languages.ts";
import type { Interaction } from "./interaction.ts";
import type { Boards, MessageRef, Shown } from "./messages/message-ref.ts";
import type { Refusal } from "./refusal.ts";

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** A whole message: in an edit, whatever is left out is cleared. */
export interface Message {
  readonly content?: string;
  readonly embeds?: APIEmbed[];
  readonly components?: Row[];
  /** The only users whom its mentions may notify. */
  readonly pings?: readonly string[];
  readonly files?: readonly { readonly name: string; readonly data: Buffer }[];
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
  render(tx: Transaction, record: T, on: MessageRef): Promise<Rendering>;
}

/** A record and its screen. */
export interface Subject {
  readonly screen: Screen;
  readonly id: string;
}

/** One revision of a record, on one message. */
export interface Showing {
  readonly subject: Subject;
  readonly revision: number;
  readonly board: MessageRef;
  /** The message is waiting for a picture, which an answer has no time to render. */
  readonly unfinished?: boolean;
  /** What to go back to if Discord does not take the answer that moved the board here. */
  readonly before?: Boards;
  /** An earlier copy, which must be rendered once more to say that it has been left behind. */
  readonly supersedes?: MessageRef;
  /** Whether another copy of the board is being watched too. */
  readonly twinned?: boolean;
}

export interface Reply {
  /** `update` rewrites the message that was clicked; the others post a new one. */
  readonly as: "public" | "private" | "update";
  readonly message: Message;
  /** Set when the message is a board, which must then be kept up to date. */
  readonly showing?: Showing;
  /** A new public message to send afterwards, since an edit notifies nobody. */
  readonly followUp?: Message;
}

export interface Context {
  readonly tx: Transaction;
  readonly interaction: Interaction;
  /** In the member's own language: for private replies. */
  readonly t: Catalogue;
  readonly commands: readonly { parent: string; name: string; about(t: Catalogue): string }[];
}

export type Answer = Promise<Reply | Refusal>;

export const privately = (message: Message): Reply => ({ as: "private", message });
export const inPlace = (message: Message): Reply => ({ as: "update", message });
