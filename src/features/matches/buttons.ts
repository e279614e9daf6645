import { z } from "zod";
import { formatSchema } from "../../db/fields.ts";
import { action, countField, flagField, idField } from "../../discord/button-id.ts";
import { LEVELS } from "../../game/opponents/levels.ts";
import { MOVES } from "../../game/rules/move.ts";
import { SECOND } from "../../runtime/clock.ts";

/** The same button, pressed again this soon, asks for nothing new. */
export const REPEATED_WITHIN = 3 * SECOND;

const match = idField;

export const throwAction = action("throw", { match, round: countField, move: z.enum(MOVES) });
export const resignAction = action("resign", { match });
export const confirmResignAction = action("confirm-resign", { match });
export const callOffAction = action("call-off", { match });
export const rematchAction = action("rematch", { match });
export const harderAction = action("harder", { match });
export const recordAction = action("record", { match });
export const lengthAction = action("length", { match });
export const levelAction = action("level", { match });
export const playAction = action("play", { format: formatSchema, level: z.enum(LEVELS) });
export const playUsualAction = action("play-usual", {});
export const resumeAction = action("resume", { match, private: flagField });
const terms = { format: formatSchema, level: z.enum(LEVELS), private: flagField };

export const startAnewAction = action("start-anew", { match, round: countField, ...terms });

/** With how many throws each side has made, since in a slow duel they are in different rounds. */
export const slowThrowAction = action("slow-throw", {
  match,
  first: countField,
  second: countField,
  move: z.enum(MOVES),
});

/** Answers the `/rps move` whose interaction id is `asked`, when the player had made so many `throws` in that game. */
export const moveInAction = action("move-in", {
  asked: idField,
  game: idField,
  throws: countField,
  move: z.enum(MOVES),
});
export const reopenAction = action("reopen", { match });
export const moreSlowAction = action("more-slow", { from: countField });
