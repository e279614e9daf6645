import type { Channel, User } from "../src/fake-discord/index.ts";

export interface Player {
  readonly user: User;
  readonly channel: Channel;
}
