import type { Locale } from "discord.js";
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
import { tournament } from "./tournament.ts";

interface Language {
  /** In the language itself. */
  readonly name: string;
  /** Discord's locales whose command picker shows it. English needs none, being the default. */
  readonly locales: readonly `${Locale}`[];
}

const language: Language = { name: "English", locales: [] };

export const en = {
  language,
  tournament,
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
