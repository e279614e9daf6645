import { postChallenge } from "../../features/challenges/handlers.ts";
import { flag, format, stakes } from "./options.ts";
import { subcommand } from "./subcommand.ts";

export const open = subcommand({
  name: "open",
  options: { format, rated: flag, stakes },
  texts: (t) => ({ ...t.commands.play, ...t.commands.open }),
  run: (ctx, terms) => postChallenge(ctx, null, terms),
});
