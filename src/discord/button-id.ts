import { z } from "zod";
import { TABLE_NAMES } from "../features/standings/standing.ts";
import { LEVELS } from "../game/opponents/levels.ts";
import { FORMAT_NAMES } from "../game/rules/format.ts";
import { MOVES } from "../game/rules/move.ts";

const id = z.string().regex(/^[\w-]{1,24}$/);
const count = z
  .string()
  .regex(/^(0|[1-9]\d{0,8})$/)
  .transform(Number);
const flag = z.enum(["true", "false"]).transform((text) => text === "true");

/**
 * An id is `rps:action:field:field…`, and holds all that a click needs. Buttons already posted
 * must keep working: add actions, and never change one.
 */
const ACTIONS = {
  throw: z.object({ match: id, round: count, move: z.enum(MOVES) }),
  resign: z.object({ match: id }),
  "confirm-resign": z.object({ match: id }),
  "call-off": z.object({ match: id }),
  "never-mind": z.object({}),
  rematch: z.object({ match: id }),
  record: z.object({ match: id }),
  resume: z.object({ match: id, private: flag }),
  restart: z.object({
    match: id,
    format: z.enum(FORMAT_NAMES),
    level: z.enum(LEVELS),
    private: flag,
  }),
  accept: z.object({ challenge: id }),
  decline: z.object({ challenge: id }),
  withdraw: z.object({ challenge: id }),
  // `key` keeps two buttons that lead to the same page distinct, as Discord requires.
  standings: z.object({ table: z.enum(TABLE_NAMES), season: count, page: count, key: id }),
  "end-season": z.object({ season: count }),
  join: z.object({ tournament: id }),
  leave: z.object({ tournament: id }),
  start: z.object({ tournament: id }),
  cancel: z.object({ tournament: id }),
  "confirm-leave": z.object({ tournament: id }),
  "confirm-cancel": z.object({ tournament: id }),
  ready: z.object({ tournament: id }),
  export: z.object({}),
  erase: z.object({}),
  "confirm-erase": z.object({}),
  "refuse-challenges": z.object({ on: flag }),
  hide: z.object({ on: flag }),
  block: z.object({}),
  unblock: z.object({}),
  "unblock-all": z.object({}),
};

export type Action = keyof typeof ACTIONS;
export type Fields<A extends Action> = z.output<(typeof ACTIONS)[A]>;
export type ButtonId<A extends Action = Action> = {
  [K in A]: { readonly action: K; readonly fields: Fields<K> };
}[A];

export function writeButtonId<A extends Action>(action: A, fields: Fields<A>): string {
  const values: Record<string, unknown> = fields;
  return ["rps", action, ...Object.keys(ACTIONS[action].shape).map((name) => values[name])].join(
    ":",
  );
}

function isAction(text: string): text is Action {
  return Object.hasOwn(ACTIONS, text);
}

export function actionOf(text: string): Action | null {
  const [prefix, action = ""] = text.split(":", 2);
  return prefix === "rps" && isAction(action) ? action : null;
}

export function readButtonId(text: string): ButtonId | null {
  const action = actionOf(text);
  if (!action) return null;

  const values = text.split(":").slice(2);
  const names = Object.keys(ACTIONS[action].shape);
  if (names.length !== values.length) return null;
  const parsed = ACTIONS[action].safeParse(
    Object.fromEntries(names.map((name, at) => [name, values[at]])),
  );
  // The compiler cannot see that the fields came from this same action's schema.
  return parsed.success ? ({ action, fields: parsed.data } as ButtonId) : null;
}
