import type { Logger } from "pino";
import type { Database } from "../../db/database.ts";
import type { Delivery, DiscordApi } from "../api.ts";
import type { Rendering, Showing, Subject } from "../reply.ts";
import { amendBoard, boardsOf, findShown, restoreBoards, sameMessage } from "./copies.ts";
import type { MessageRef } from "./message-ref.ts";

/** The writes that this process has in flight to one message. */
interface InFlight {
  readonly writes: Set<Showing>;
  /** The oldest revision that could be the last to land. */
  oldest: number;
  /** The freshest token for the message. */
  board: MessageRef;
}

const UNKNOWN_REVISION = -1;

function messageKey({ id }: Subject, board: MessageRef): string {
  return `${id} ${board.messageId ?? board.token}`;
}

/**
 * Keeps boards on their newest state, whatever order Discord applies the writes in. When the last
 * write in flight to a message is acknowledged, the record is read again, and if the message could
 * be behind, it is written again and checked again. Earlier writes leave that to the last, so a
 * message has at most one repair in flight and no backlog can form.
 */
export class MessageSync {
  readonly #db: Database;
  readonly #api: DiscordApi;
  readonly #log: Logger;
  readonly #inFlight = new Map<string, InFlight>();

  constructor(db: Database, api: DiscordApi, log: Logger) {
    this.#log = log;
    this.#db = db;
    this.#api = api;
  }

  /** Watches the interaction's own answer, which puts `showing` on a message. */
  async follow(showing: Showing, answer: Promise<Delivery>): Promise<void> {
    const { subject, before } = showing;
    const { delivery, flight } = await this.#track(showing, answer);
    if (delivery.outcome !== "sent") {
      if (before)
        await this.#db.transact((tx) => restoreBoards(tx, subject, showing.board, before));
      return this.refresh(subject);
    }
    await Promise.all([
      flight.writes.size === 0 && this.#settle(subject, flight, delivery.messageId),
      showing.supersedes && this.#repair(subject, showing.supersedes, UNKNOWN_REVISION),
    ]);
  }

  /** After the last answer in flight to a message, which has told its id if it is a new one. */
  async #settle(subject: Subject, flight: InFlight, messageId: string | null): Promise<void> {
    let { board } = flight;
    if (board.messageId === null && messageId !== null) {
      board = { ...board, messageId };
      await this.#db.transact((tx) => amendBoard(tx, subject, flight.board, board));
    }
    await this.#repair(subject, board, flight.oldest);
  }

  /** Updates the subject's boards after a change that no click on them made. */
  async refresh(subject: Subject, except?: MessageRef): Promise<void> {
    const shown = await this.#db.read((tx) => findShown(tx, subject));
    const boards = shown
      ? boardsOf(shown).filter((board) => !except || !sameMessage(board, except))
      : [];
    await Promise.all(boards.map((board) => this.#repair(subject, board, UNKNOWN_REVISION)));
  }

  async #repair(subject: Subject, board: MessageRef, revision: number): Promise<void> {
    const rendering = await this.#db.read(async (tx) => {
      const shown = await findShown(tx, subject);
      if (!shown || shown.revision <= revision) return undefined;
      return { revision: shown.revision, ...(await subject.screen.render(tx, shown, board)) };
    });
    if (!rendering || this.#inFlight.has(messageKey(subject, board))) return;

    const { delivery, flight } = await this.#track(
      { subject, revision: rendering.revision, board },
      this.#edit(board, rendering),
    );
    if (delivery.outcome === "gone") {
      await this.#db.transact((tx) => amendBoard(tx, subject, board, null));
    } else if (flight.writes.size === 0) {
      // After a failure too: only a further change sends another edit, so this cannot loop.
      await this.#repair(subject, flight.board, flight.oldest);
    }
  }

  /** A picture that cannot be rendered or sent must not cost the board its words. */
  async #edit(board: MessageRef, { message, illustrated }: Rendering): Promise<Delivery> {
    const whole = await illustrated?.().catch((err: unknown) =>
      this.#log.warn({ err }, "A chart was not rendered"),
    );
    const delivery = whole && (await this.#api.edit(board, whole));
    return delivery?.outcome === "sent" ? delivery : this.#api.edit(board, message);
  }

  async #track(showing: Showing, write: Promise<Delivery>) {
    const key = messageKey(showing.subject, showing.board);
    const flight = this.#inFlight.get(key) ?? {
      writes: new Set(),
      oldest: 0,
      board: showing.board,
    };
    this.#inFlight.set(key, flight);
    flight.writes.add(showing);
    flight.oldest = Math.min(
      ...Array.from(flight.writes, ({ revision, unfinished }) =>
        unfinished ? UNKNOWN_REVISION : revision,
      ),
    );
    flight.board = showing.board;

    const delivery = await write;
    flight.writes.delete(showing);
    if (flight.writes.size === 0) this.#inFlight.delete(key);
    return { delivery, flight };
  }
}
