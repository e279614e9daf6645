import { z } from "zod";
import { messageBody } from "./message.ts";
import { text } from "./text.ts";

export const REPLY = 4;
export const DEFER_REPLY = 5;
const DEFER_UPDATE = 6;
export const UPDATE = 7;
export const MODAL = 9;

const reply = z.object({ type: z.literal([REPLY, DEFER_REPLY]), data: messageBody.nullish() });
const update = z.object({ type: z.literal([DEFER_UPDATE, UPDATE]), data: messageBody.nullish() });
const modal = z.object({
  type: z.literal(MODAL),
  data: z.object({
    title: text(1, 45),
    custom_id: text(1, 100),
    components: z.array(z.unknown()).min(1).max(5),
  }),
});

export const commandCallback = z.discriminatedUnion("type", [reply, modal]);
export const componentCallback = z.discriminatedUnion("type", [reply, update, modal]);

export type Callback = z.infer<typeof componentCallback>;
