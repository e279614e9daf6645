import { z } from "zod";
import { choice } from "./commands.ts";
import { messageBody } from "./message.ts";

export const REPLY = 4;
export const DEFER_REPLY = 5;
const DEFER_UPDATE = 6;
export const UPDATE = 7;
export const SUGGEST = 8;

const reply = z.object({ type: z.literal([REPLY, DEFER_REPLY]), data: messageBody.nullish() });
const update = z.object({ type: z.literal([DEFER_UPDATE, UPDATE]), data: messageBody.nullish() });
const suggest = z.object({
  type: z.literal(SUGGEST),
  data: z.object({ choices: z.array(choice).max(25) }),
});

/** The answers that each type of interaction takes: a command, a component, and autocomplete. */
export const CALLBACKS = {
  2: z.discriminatedUnion("type", [reply]),
  3: z.discriminatedUnion("type", [reply, update]),
  4: z.discriminatedUnion("type", [suggest]),
};

export type Callback = z.infer<(typeof CALLBACKS)[keyof typeof CALLBACKS]>;
export type Suggestion = z.infer<typeof choice>;
