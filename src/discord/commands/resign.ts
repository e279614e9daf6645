import { askToResign } from "../../features/matches/handlers/resign.ts";
import { currentSeat } from "../../features/matches/seat.ts";
import { subcommand } from "./subcommand.ts";

export const resign = subcommand({
  name: "resign",
  options: {},
  texts: (t) => t.commands.resign,
  run: async (ctx) => askToResign(ctx, await currentSeat(ctx.tx, ctx.interaction)),
});
