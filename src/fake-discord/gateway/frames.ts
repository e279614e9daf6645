import { GatewayOpcodes as Op } from "discord.js";
import { z } from "zod";

/** After these codes a session cannot be resumed. */
export const ENDS_SESSION = new Set([1000, 1001, 4004, 4007, 4009, 4010, 4011, 4012, 4013, 4014]);

const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

const frame = z.discriminatedUnion("op", [
  z.object({ op: z.literal(Op.Heartbeat) }),
  z.object({ op: z.literal(Op.Identify), d: identify }),
  z.object({ op: z.literal(Op.Resume), d: resume }),
  // Presence, voice and member requests are accepted and have no effect.
  z.object({ op: z.literal([3, 4, 8, 31]) }),
]);

export type Identify = z.infer<typeof identify>;
export type Resume = z.infer<typeof resume>;

export function parseFrame(text: string): z.infer<typeof frame> | null {
  try {
    return frame.parse(JSON.parse(text));
  } catch {
    return null;
  }
}
