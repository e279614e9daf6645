import { currentSeat } from "../../club/seat.ts";
import { askToResign } from "../buttons/resign.ts";
import { subcommand } from "./subcommand.ts";

export const resign = subcommand({
  name: "resign",
  options: {},
  texts: (t) => t.commands.resign,
  run: async (ctx) => askToResign(ctx, await currentSeat(ctx.tx, ctx.interaction)),
});
