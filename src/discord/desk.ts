import type { APIInteraction } from "discord.js";
import type { Logger } from "pino";
import type { Club, Decided } from "../club/club.ts";
import type { Notice } from "../club/notice.ts";
import { isRefusal } from "../club/refusal.ts";
import { StoreError } from "../club/store.ts";
import { catalogueFor } from "../i18n/catalogue.ts";
import { type Interaction, readInteraction } from "./interaction.ts";
import { Painter } from "./painter.ts";
import { privately, type Reply } from "./reply.ts";
import { explain, route } from "./route.ts";
import type { Wire } from "./wire.ts";

/** Where every interaction arrives: decide, commit, answer once, then tell the other messages. */
export class Desk {
  readonly #club: Club;
  readonly #wire: Wire;
  readonly #log: Logger;
  readonly #painter: Painter;
  readonly #work = new Set<Promise<void>>();

  constructor(club: Club, wire: Wire, log: Logger) {
    this.#club = club;
    this.#wire = wire;
    this.#log = log;
    this.#painter = new Painter(club, wire);
  }

  /** Resolves once the interaction has been answered. Never rejects. */
  receive(raw: APIInteraction): Promise<void> {
    return this.#keep(this.#answer(raw));
  }

  announce(notices: readonly Notice[]): void {
    for (const { subject, board } of notices) this.#keep(this.#painter.refresh(subject, board));
  }

  /** Resolves when nothing is in flight. */
  async idle(): Promise<void> {
    while (this.#work.size > 0) await Promise.all(this.#work);
  }

  async #answer(raw: APIInteraction): Promise<void> {
    const interaction = readInteraction(raw);
    if (!interaction) return;

    const { value: reply, notices } = await this.#decide(interaction);
    const answer = this.#wire.acknowledge(interaction, reply);
    if (reply.showing) this.#keep(this.#painter.follow(reply.showing, answer));
    const { outcome } = await answer;

    const answered = ({ subject, board }: Notice) =>
      !board && subject.id === reply.showing?.subject.id;
    this.announce(notices.filter((notice) => !answered(notice)));
    if (reply.followUp && outcome === "sent")
      await this.#wire.followUp(interaction.token, reply.followUp);
  }

  /** The one place where refusals and faults become words. */
  async #decide(interaction: Interaction): Promise<Decided<Reply>> {
    const t = catalogueFor(interaction.locale);
    try {
      const { value, notices } = await this.#club.decide((tx) => route({ tx, interaction, t }));
      return {
        value: isRefusal(value) ? privately({ content: explain(t, value) }) : value,
        notices,
      };
    } catch (error) {
      this.#log.error(
        { err: error, interaction: interaction.interactionId },
        "An interaction failed",
      );
      const content = t.faults[error instanceof StoreError ? error.fault : "bug"];
      return { value: privately({ content }), notices: [] };
    }
  }

  #keep(work: Promise<void>): Promise<void> {
    const kept = work
      .catch((error: unknown) => this.#log.error({ err: error }, "Work after a commit failed"))
      .finally(() => this.#work.delete(kept));
    this.#work.add(kept);
    return kept;
  }
}
