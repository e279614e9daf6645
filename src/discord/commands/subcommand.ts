import {
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
} from "discord.js";
import type { Catalogue } from "../../i18n/languages.ts";
import type { CommandInput } from "../interaction.ts";
import { refuseUnknown } from "../refusal.ts";
import type { Answer, Context, Suggestion } from "../reply.ts";
import type { Localize, Option } from "./options.ts";

export interface Subcommand {
  /** Whether it stands under the managers' command. */
  readonly admin: boolean;
  readonly name: string;
  about(t: Catalogue): string;
  define(localize: Localize): APIApplicationCommandSubcommandOption;
  run(ctx: Context, input: CommandInput): Answer;
  suggest(ctx: Context, input: CommandInput): Promise<readonly Suggestion[]>;
}

interface Spec<Args> {
  readonly admin?: boolean;
  readonly name: string;
  readonly options: { readonly [Name in keyof Args]: Option<Args[Name]> };
  /** The command's description, and each option's. */
  texts(t: Catalogue): Record<"about" | keyof NoInfer<Args>, string>;
  run(ctx: Context, args: Args): Answer;
}

export function described(localize: Localize, description: (t: Catalogue) => string) {
  const { text, localizations } = localize(description);
  return { description: text, description_localizations: localizations };
}

export function subcommand<Args>(spec: Spec<Args>): Subcommand {
  const { admin = false, name, options, texts, run } = spec;
  const names = Object.keys(options) as (keyof Args & string)[];
  const about = (t: Catalogue) => texts(t).about;
  return {
    admin,
    name,
    about,
    define: (localize) => ({
      type: ApplicationCommandOptionType.Subcommand,
      name,
      ...described(localize, about),
      options: names.map((option) => ({
        name: option,
        ...described(localize, (t) => texts(t)[option]),
        ...options[option].define(localize),
      })),
    }),
    async suggest(ctx, input) {
      const option = names.find((each) => each === input.focused);
      if (!option) return [];
      return options[option].suggest?.(ctx, String(input.options.get(option) ?? "")) ?? [];
    },
    async run(ctx, input) {
      const args = names.map((option) => [
        option,
        options[option].read(input.options.get(option), input),
      ]);
      if (args.some(([, value]) => value === null)) return refuseUnknown("unknown-command");
      return run(ctx, Object.fromEntries(args));
    },
  };
}
