import type { APIActionRowComponent, APIComponentInMessageActionRow, APIEmbed } from "discord.js";
import type { Transaction } from "../db/transaction.ts";
import type { Catalogue } from "../i18n/catalogue.ts";
import type { Interaction } from "./interaction.ts";
import type { Boards, MessageRef } from "./messages/message-ref.ts";
import type { Subject } from "./messages/notice.ts";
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

/** One revision of a record, on one message. */
export interface Showing {
  readonly subject: Subject;
  readonly revision: number;
  readonly board: MessageRef;
  /** The message is waiting for a picture, which an answer has no time to draw. */
  readonly unfinished?: boolean;
  /** What to go back to if Discord does not take the answer that moved the board here. */
  readonly before?: Boards;
  /** An earlier copy, which must be drawn once more to say that it has been left behind. */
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
}

export type Answer = Promise<Reply | Refusal>;

export const privately = (message: Message): Reply => ({ as: "private", message });
export const inPlace = (message: Message): Reply => ({ as: "update", message });
