import { setTimeout as sleep } from "node:timers/promises";
import type { Message } from "../../src/fake-discord/index.ts";
import { MOVES } from "../../src/game/rules/move.ts";
import { english } from "../../src/i18n/languages.ts";
import { SECOND } from "../../src/runtime/clock.ts";
import { offers, press } from "../arena.ts";
import { roundOn } from "../play.ts";
import type { Player } from "../player.ts";
import type { Testbed } from "../testbed.ts";

const GLANCE_EVERY = 100;

/** By how it begins, since a command that it names is sent as a mention. */
const isApology = ({ content }: Message) =>
  Object.values(english.faults).some((fault) => content.startsWith(fault.replace(/`.*/, "")));

const think = () => sleep(SECOND * (1 + Math.random()));

/** People in an arena, who act only on what their screens show, and press again if a click fails. */
export class ArenaCrowd {
  /** From each Play next to its board. */
  readonly waits: number[] = [];
  /** From each click to its answer. */
  readonly answers: number[] = [];
  playNexts = 0;
  throws = 0;
  apologies = 0;
  unanswered = 0;
  readonly #testbed: Testbed;
  #gone = false;

  constructor(testbed: Testbed) {
    this.#testbed = testbed;
  }

  /** Gives the answer, unless it is an apology or is late. */
  async press(player: Player, on: Message, action: string): Promise<Message | null> {
    const start = performance.now();
    const { message } = await press(this.#testbed, player, on, action);
    this.answers.push(performance.now() - start);
    if (!message) this.unanswered += 1;
    else if (isApology(message)) this.apologies += 1;
    else return message;
    return null;
  }

  /** Duel after duel, until Play next is no longer on offer. */
  async play(player: Player, table: Message): Promise<void> {
    let screen = table;
    while (!this.#gone && offers(screen, "play-next")) {
      const pressedAt = Date.now();
      this.playNexts += 1;
      screen = (await this.press(player, screen, "play-next")) ?? screen;
      await this.#until(() => !offers(screen, "stop-looking"));
      if (offers(screen, "throw")) {
        this.waits.push((screen.editedAt ?? screen.createdAt) - pressedAt);
        await this.#duel(player, screen);
      }
      await think();
    }
  }

  leave(): void {
    this.#gone = true;
  }

  async #duel(player: Player, board: Message): Promise<void> {
    const isLive = () => !this.#gone && offers(board, "throw");
    await think();
    while (isLive()) {
      const round = roundOn(board);
      const move = MOVES[Math.floor(Math.random() * MOVES.length)];
      this.throws += 1;
      if (await this.press(player, board, `throw:.+:${move}`))
        await this.#until(() => !isLive() || roundOn(board) > round);
      if (isLive()) await think();
    }
  }

  async #until(seen: () => boolean): Promise<void> {
    while (!this.#gone && !seen()) await sleep(GLANCE_EVERY);
  }
}
