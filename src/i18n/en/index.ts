import { admin } from "./admin.ts";
import { board } from "./board.ts";
import { commands } from "./commands.ts";
import { duel } from "./duel.ts";
import { game } from "./game.ts";
import { privacy } from "./privacy.ts";
import { faults, refusals } from "./refusals.ts";
import { replies } from "./replies.ts";
import { standings } from "./standings.ts";
import { story } from "./story.ts";
import { terminal } from "./terminal.ts";

export const en = {
  game,
  board,
  story,
  duel,
  standings,
  privacy,
  admin,
  replies,
  commands,
  refusals,
  faults,
  terminal,
};
