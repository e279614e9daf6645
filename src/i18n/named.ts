import type { Who } from "./messages.ts";

/** The arguments of a message about somebody who may not be a member. */
export interface Named {
  readonly name: string;
  readonly who: Who;
}
