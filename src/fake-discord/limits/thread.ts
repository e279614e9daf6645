import { z } from "zod";
import { text } from "./text.ts";

export const threadBody = z.object({
  name: text(1, 100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
});
