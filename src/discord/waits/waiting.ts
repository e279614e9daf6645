import { z } from "zod";
import type { SteadySince } from "../../db/alarm.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Side } from "../../game/rules/move.ts";
import type { Judge, Wait } from "../../game/wait.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import {
  type MessageRef,
  messageRefSchema,
  type Place,
  type Shown,
} from "../messages/message-ref.ts";
import type { Message, Screen } from "../reply.ts";

export const waitSchema = z.object({
  until: z.number(),
  length: z.number(),
  giveUpAt: z.number(),
  call: z
    .object({
      to: z.array(z.int()).readonly(),
      owedAt: z.number(),
      deliveredAt: z.number().nullable(),
      reposts: z.boolean(),
      restored: z.boolean().optional(),
    })
    .nullable(),
});

const postedCall = z.object({
  on: messageRefSchema,
  /** It goes once all these calls have ended: see `callId`. */
  serves: z.array(z.string()).readonly(),
  ranOut: z.boolean(),
});

export type PostedCall = Readonly<z.infer<typeof postedCall>>;

/** The fields of every record that waits. */
export const callingFields = {
  /** The messages that are calling people, or have yet to be cleared. */
  calls: z.array(postedCall).readonly(),
  /** Makes the next one's nonce. */
  callsMade: z.int(),
};

export const NO_CALLS = { calls: [], callsMade: 0 };

export interface Calling extends Shown {
  readonly calls: readonly PostedCall[];
  readonly callsMade: number;
}

export const callId = (key: string, { call }: Wait) => `${key} ${call?.owedAt}`;

export type Venue = Place & { readonly installed: boolean };

/** A board that someone awaited needs. It has no `copy` if it was never posted, or is known to be gone. */
export interface Board {
  readonly copy: MessageRef | undefined;
  readonly side: Side | null;
  /** Every call is a new board, in place of this one, so it is looked at only when a call runs out. */
  readonly renewed?: boolean;
  /** It shows an ending, which private copies go on showing: one of them may have just made it. */
  readonly final?: boolean;
}

/** What a game tells the one alarm, and the one job for calls. Its waits are known by keys of its choice. */
export interface Waiting<T extends Calling = Calling> {
  readonly screen: Screen<T>;
  /** Those that are going on. */
  waits(record: T): ReadonlyMap<string, Wait>;
  withWait(record: T, key: string, wait: Wait): T;
  venue(record: T): Venue;
  /** Those who are to be called come first. None where the call has the button that answers it. */
  boards(record: T): readonly Board[];
  /** The call for these waits, or null if it is not to be posted yet. */
  compose(
    tx: Transaction,
    record: T,
    keys: readonly string[],
    deadline: number,
  ): Promise<Message | null>;
  /** What a call that ran out becomes, in place of the usual line. */
  ranOut?(t: Catalogue, call: PostedCall, link: string): string;
  /** Whether its messages give the deadline, which a call moves. */
  showsDeadline(record: T): boolean;
  /** The record's deadline has come. */
  ring(tx: Transaction, record: T, judge: Judge, steadySince: SteadySince): Promise<unknown>;
}
