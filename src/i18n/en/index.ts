import { board } from "./board.ts";
import { commands } from "./commands.ts";
import { game } from "./game.ts";
import { faults, refusals } from "./refusals.ts";
import { replies } from "./replies.ts";
import { terminal } from "./terminal.ts";

export const en = { game, board, replies, commands, refusals, faults, terminal };
