import { isRefusal } from "../../club/refusal.ts";
import { currentSeat } from "../../club/seat.ts";
import { throwByCommand } from "../../club/umpire.ts";
import { MOVES } from "../../rules/move.ts";
import { privately } from "../reply.ts";
import { boardCopy } from "../show.ts";
import { choice, required } from "./options.ts";
import { subcommand } from "./subcommand.ts";

export const move = subcommand({
  name: "move",
  options: { choice: required(choice(MOVES, (t, each) => t.game.throws[each])) },
  texts: (t) => t.commands.move,
  async run(ctx, args) {
    const seat = await currentSeat(ctx.tx, ctx.interaction);
    if (isRefusal(seat)) return seat;

    const match = await throwByCommand(ctx.tx, ctx.interaction, seat, args.choice);
    return privately({ embeds: [await boardCopy(ctx, match)] });
  },
});
