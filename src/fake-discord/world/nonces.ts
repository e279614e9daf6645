import type { MessageBody } from "../limits/message.ts";
import type { Message } from "./entities.ts";
import { type Registry, registry } from "./registry.ts";
import type { World } from "./world.ts";

/** Discord says only "the past few minutes". */
const NONCE_LIFE_MS = 5 * 60_000;

/** The bot's recent posts by nonce. A nonce belongs to the author, so it holds across channels. */
export class Nonces {
  readonly #posts: Registry<Message>;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    this.#posts = registry(world.record);
  }

  /** The earlier message if an enforced nonce repeats, even one since deleted; otherwise a new one. */
  once({ nonce, enforce_nonce }: MessageBody, post: () => Message): Message {
    if (nonce === undefined || nonce === null) return post();
    const earlier = enforce_nonce && this.#posts.get(String(nonce));
    if (earlier && this.#world.clock.now() - earlier.createdAt < NONCE_LIFE_MS) return earlier;
    const message = post();
    this.#posts.set(String(nonce), message);
    return message;
  }
}
