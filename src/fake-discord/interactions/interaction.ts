import { SnowflakeUtil } from "discord.js";
import {
  CALLBACKS,
  type Callback,
  DEFER_REPLY,
  REPLY,
  SUGGEST,
  type Suggestion,
  UPDATE,
} from "../limits/callback.ts";
import { type Draft, draftOf, EPHEMERAL, type Upload } from "../limits/message.ts";
import { parseOrRefuse, refusal } from "../refusal.ts";
import type { Channel, Message } from "../world/entities.ts";
import { edit, post, type Reply } from "../world/posting.ts";
import type { World } from "../world/world.ts";
import { type Action, type InteractionPayload, interactionPayload } from "./payload.ts";

const DEADLINE_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;
const GUEST_FOLLOW_UPS = 5;

/** What the person who acted gets back. It stays live, so later attempts show here too. */
export type Exchange = Readonly<
  Omit<Interaction, "settled" | "acknowledge" | "followUp" | "reach">
>;

/** One interaction and what came of it. */
export class Interaction {
  readonly id: string;
  readonly token: string;
  readonly payload: InteractionPayload;
  readonly followUps: Message[] = [];
  callbackType: number | null = null;
  /** The message that the answer created or updated. */
  message: Message | null = null;
  /** What autocomplete was answered with. */
  suggestions: readonly Suggestion[] = [];
  /** Attempts to acknowledge it, refused ones included. */
  acknowledgements = 0;
  readonly #world: World;
  readonly #action: Action;
  #waiting: (() => void)[] = [];

  constructor(world: World, id: string, token: string, action: Action) {
    this.#world = world;
    this.#action = action;
    this.id = id;
    this.token = token;
    this.payload = interactionPayload(id, token, world.applicationId, action);
  }

  get channel(): Channel {
    return this.#action.channel;
  }

  get answered(): boolean {
    return this.callbackType !== null;
  }

  get expired(): boolean {
    return this.#age >= TOKEN_LIFE_MS;
  }

  get #age(): number {
    return this.#world.clock.now() - SnowflakeUtil.timestampFrom(this.id);
  }

  /** Waits for an attempt that leaves nothing to wait for, or for 3 real seconds. */
  settled(): Promise<Exchange> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, DEADLINE_MS, this);
      this.#waiting.push(() => {
        clearTimeout(timer);
        resolve(this);
      });
    });
  }

  acknowledge(body: unknown, files: readonly Upload[]): void {
    this.acknowledgements += 1;
    const late = this.#age > DEADLINE_MS;
    try {
      if (this.answered) throw refusal("alreadyAcknowledged");
      if (late) throw refusal("unknownInteraction");
      const callback = parseOrRefuse<Callback>(CALLBACKS[this.payload.type], body);
      this.message = this.#apply(callback, files);
      this.callbackType = callback.type;
    } finally {
      if (this.answered || late) for (const wake of this.#waiting.splice(0)) wake();
    }
  }

  followUp(draft: Draft): Message {
    const { message } = this;
    // Straight after a deferral it fills the placeholder, whatever its own flags ask for.
    if (message?.loading && !message.deleted) return edit(this.#world, message, draft);
    if (!this.channel.installed && this.followUps.length >= GUEST_FOLLOW_UPS) {
      throw refusal("tooManyFollowUps");
    }
    const followUp = post(this.#world, this.channel, draft, this.#replyFor(draft));
    this.followUps.push(followUp);
    return followUp;
  }

  /** A token reaches "@original" and its own follow-ups, and no other message. */
  reach(messageId: string): Message {
    const message =
      messageId === "@original" || messageId === this.message?.id
        ? this.message
        : this.followUps.find(({ id }) => id === messageId);
    if (!message || message.deleted) throw refusal("unknownMessage");
    return message;
  }

  #apply(callback: Callback, files: readonly Upload[]): Message | null {
    if (callback.type === SUGGEST) {
      this.suggestions = callback.data.choices;
      return null;
    }
    const { channel, host } = this.#action;
    const draft = draftOf(callback.data ?? {}, files);
    if (callback.type === REPLY || callback.type === DEFER_REPLY) {
      const shown = callback.type === REPLY ? draft : null;
      return post(this.#world, channel, shown, this.#replyFor(draft));
    }
    return host && callback.type === UPDATE ? edit(this.#world, host, draft) : host;
  }

  #replyFor({ body }: Draft): Reply {
    const { user, channel, command, target } = this.#action;
    const forced = !channel.installed && !channel.showsGuestReplies(user);
    return {
      interaction: { id: this.id, user, command, ...(target && { target }) },
      ephemeralFor: forced || (body.flags ?? 0) & EPHEMERAL ? user : null,
    };
  }
}
