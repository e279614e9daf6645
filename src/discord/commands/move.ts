import { throwByCommand } from "../../features/matches/save.ts";
import { currentSeat } from "../../features/matches/seat.ts";
import { MOVES } from "../../game/rules/move.ts";
import { boardCopy } from "../messages/show.ts";
import { isRefusal } from "../refusal.ts";
import { privately } from "../reply.ts";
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
