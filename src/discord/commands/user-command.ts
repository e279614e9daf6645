import type { Catalogue } from "../../i18n/languages.ts";
import type { CommandInput } from "../interaction.ts";
import { refuseUnknown } from "../refusal.ts";
import type { Answer, Context } from "../reply.ts";
import { type NamedUser, user } from "./options.ts";

const LONGEST_LABEL = 32;

/** An entry in the Apps menu on a member. Its name is its English label. */
export interface UserCommand {
  label(t: Catalogue): string;
  run(ctx: Context, input: CommandInput): Answer;
}

export function userCommand(
  label: UserCommand["label"],
  run: (ctx: Context, target: NamedUser) => Answer,
): UserCommand {
  return {
    label: (t) => [...label(t)].slice(0, LONGEST_LABEL).join("").trim(),
    async run(ctx, input) {
      const target = user.read(input.options.get("target"), input);
      return target ? run(ctx, target) : refuseUnknown("unknown-command");
    },
  };
}
