import type { Logger } from "pino";
import type { Club } from "../../db/database.ts";
import type { Delivery, Wire } from "../api.ts";
import type { Showing } from "../reply.ts";
import { amendBoard, boardsOf, findShown, restoreBoards, sameMessage } from "./copies.ts";
import type { Board } from "./message-ref.ts";
import type { Subject } from "./notice.ts";
import { type Drawing, draw } from "./screen.ts";

/** The writes that this process has in flight to one message. */
interface Easel {
  readonly writes: Set<Showing>;
  /** The oldest revision that could be the last to land. */
  oldest: number;
  /** The freshest token for the message. */
  board: Board;
}

const UNKNOWN_REVISION = -1;

function easelKey({ id }: Subject, board: Board): string {
  return `${id} ${board.messageId ?? board.token}`;
}

/**
 * Keeps boards on their newest state, whatever order Discord applies the writes in. When the last
 * write in flight to a message is acknowledged, the record is read again, and if the message could
 * be behind, it is written again and checked again. Earlier writes leave that to the last, so a
 * message has at most one repair in flight and no backlog can form.
 */
export class Painter {
  readonly #club: Club;
  readonly #wire: Wire;
  readonly #log: Logger;
  readonly #easels = new Map<string, Easel>();

  constructor(club: Club, wire: Wire, log: Logger) {
    this.#log = log;
    this.#club = club;
    this.#wire = wire;
  }

  /** Watches the interaction's own answer, which puts `showing` on a message. */
  async follow(showing: Showing, answer: Promise<Delivery>): Promise<void> {
    const { subject, before } = showing;
    const { delivery, easel } = await this.#track(showing, answer);
    if (delivery.outcome !== "sent") {
      if (before)
        await this.#club.decide((tx) => restoreBoards(tx, subject, showing.board, before));
      return this.refresh(subject);
    }
    await Promise.all([
      easel.writes.size === 0 && this.#settle(subject, easel, delivery.messageId),
      showing.supersedes && this.#repair(subject, showing.supersedes, UNKNOWN_REVISION),
    ]);
  }

  /** After the last answer in flight to a message, which has told its id if it is a new one. */
  async #settle(subject: Subject, easel: Easel, messageId: string | null): Promise<void> {
    let { board } = easel;
    if (board.messageId === null && messageId !== null) {
      board = { ...board, messageId };
      await this.#club.decide((tx) => amendBoard(tx, subject, easel.board, board));
    }
    await this.#repair(subject, board, easel.oldest);
  }

  /** Updates the subject's boards after a change that no click on them made. */
  async refresh(subject: Subject, except?: Board): Promise<void> {
    const shown = await this.#club.read((tx) => findShown(tx, subject));
    const boards = shown
      ? boardsOf(shown).filter((board) => !except || !sameMessage(board, except))
      : [];
    await Promise.all(boards.map((board) => this.#repair(subject, board, UNKNOWN_REVISION)));
  }

  async #repair(subject: Subject, board: Board, revision: number): Promise<void> {
    const drawing = await this.#club.read(async (tx) => {
      const shown = await findShown(tx, subject);
      return shown && shown.revision > revision ? draw(tx, subject, board) : undefined;
    });
    if (!drawing || this.#easels.has(easelKey(subject, board))) return;

    const { delivery, easel } = await this.#track(
      { subject, revision: drawing.revision, board },
      this.#edit(board, drawing),
    );
    if (delivery.outcome === "gone") {
      await this.#club.decide((tx) => amendBoard(tx, subject, board, null));
    } else if (easel.writes.size === 0) {
      // After a failure too: only a further change sends another edit, so this cannot loop.
      await this.#repair(subject, easel.board, easel.oldest);
    }
  }

  /** A picture that cannot be drawn or sent must not cost the board its words. */
  async #edit(board: Board, { message, illustrated }: Drawing): Promise<Delivery> {
    const whole = await illustrated?.().catch((err: unknown) =>
      this.#log.warn({ err }, "A chart was not drawn"),
    );
    const delivery = whole && (await this.#wire.edit(board, whole));
    return delivery?.outcome === "sent" ? delivery : this.#wire.edit(board, message);
  }

  async #track(showing: Showing, write: Promise<Delivery>) {
    const key = easelKey(showing.subject, showing.board);
    const easel = this.#easels.get(key) ?? { writes: new Set(), oldest: 0, board: showing.board };
    this.#easels.set(key, easel);
    easel.writes.add(showing);
    easel.oldest = Math.min(
      ...Array.from(easel.writes, ({ revision, unfinished }) =>
        unfinished ? UNKNOWN_REVISION : revision,
      ),
    );
    easel.board = showing.board;

    const delivery = await write;
    easel.writes.delete(showing);
    if (easel.writes.size === 0) this.#easels.delete(key);
    return { delivery, easel };
  }
}
