import { game } from "./game.ts";
import { terminal } from "./terminal.ts";

export const en = { game, terminal };
