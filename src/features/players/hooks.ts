import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { Hook } from "../../runtime/hooks.ts";
import type { Session } from "./session.ts";

/** What a feature adds to the export of a player's data. */
export const exporting = new Hook<(tx: Transaction, session: Session) => Promise<object>>();

/** Ends whatever a player has live, before their data is deleted. */
export const beforeErasure = new Hook<(tx: Transaction, session: Session) => Promise<unknown>>();

/** The tables whose records a player owns. Each is deleted, unless others share it: see `forget`. */
export const erasing = new Hook<{
  readonly table: Table<object>;
  forget?(tx: Transaction, id: string, player: string): Promise<void>;
}>();

/** A player has been barred from a server. */
export const onBarred = new Hook<
  (tx: Transaction, session: Session, guildId: string) => Promise<unknown>
>();

/** Whether a player may be listed has changed, by a bar or by their own choice. */
export const listingChanged = new Hook<(tx: Transaction, session: Session) => Promise<void>>();

/** A member has been barred, or has blocked someone. They may never have played, and so have no session. */
export const onRestricted = new Hook<(tx: Transaction, userId: string) => Promise<void>>();
