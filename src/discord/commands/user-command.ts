import { type Catalogue, english } from "../../i18n/languages.ts";
import type { CommandInput } from "../interaction.ts";
import { refuseUnknown } from "../refusal.ts";
import type { Answer, Context } from "../reply.ts";
import { type NamedUser, user } from "./options.ts";

/** An entry in the Apps menu on a member. */
export interface UserCommand {
  /** The English label. */
  readonly name: string;
  label(t: Catalogue): string;
  run(ctx: Context, input: CommandInput): Answer;
}

export function userCommand(
  label: UserCommand["label"],
  run: (ctx: Context, target: NamedUser) => Answer,
): UserCommand {
  return {
    name: label(english),
    label,
    async run(ctx, input) {
      const target = user.read(input.options.get("target"), input);
      return target ? run(ctx, target) : refuseUnknown("unknown-command");
    },
  };
}
