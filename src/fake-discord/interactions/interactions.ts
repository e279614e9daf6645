import { randomBytes } from "node:crypto";
import { refusal } from "../refusal.ts";
import type { Channel } from "../world/entities.ts";
import { type Registry, registry } from "../world/registry.ts";
import type { World } from "../world/world.ts";
import { type Exchange, Interaction } from "./interaction.ts";
import type { Action } from "./payload.ts";

/** How an interaction reaches the bot. One that is answered inline calls `acknowledge` itself. */
export type Delivery = (interaction: Interaction) => void;

/** Starts interactions, and finds them again by their tokens. */
export class Interactions {
  readonly #byToken: Registry<Interaction>;
  readonly #secret = randomBytes(48).toString("hex");
  readonly #world: World;
  readonly #deliver: Delivery;

  constructor(world: World, deliver: Delivery) {
    this.#world = world;
    this.#deliver = deliver;
    this.#byToken = registry(world.record);
  }

  start(action: Action): Promise<Exchange> {
    const { user, channel } = action;
    if (!channel.admits(user)) throw new Error(`${user.name} cannot see ${channel.name}.`);
    if (channel.kind === "forum") throw new Error("A forum has no chat of its own: use a post.");
    channel.reopen();
    const id = this.#world.nextId();
    const token = Buffer.from(`interaction:${id}:${this.#secret}`).toString("base64url");
    const interaction = new Interaction(this.#world, id, token, action);
    this.#byToken.set(token, interaction);
    return this.#send(interaction);
  }

  replay({ id, token }: Exchange): Promise<Exchange> {
    return this.#send(this.forCallback(id, token));
  }

  /** Where the token's interaction took place, whether or not the token is still good. */
  channelOf(token: string): Channel | undefined {
    return this.#byToken.get(token)?.channel;
  }

  forCallback(id: string, token: string): Interaction {
    const interaction = this.#byToken.get(token);
    if (interaction?.id !== id) throw refusal("unknownInteraction");
    return interaction;
  }

  forWebhook(applicationId: string, token: string): Interaction {
    if (applicationId !== this.#world.applicationId) throw refusal("unknownWebhook");
    const interaction = this.#byToken.get(token);
    if (!interaction || interaction.expired) throw refusal("invalidToken");
    if (!interaction.answered) throw refusal("unknownWebhook");
    return interaction;
  }

  #send(interaction: Interaction): Promise<Exchange> {
    const settled = interaction.settled();
    this.#deliver(interaction);
    return settled;
  }
}
