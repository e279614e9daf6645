import {
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
} from "discord.js";
import type { Catalogue } from "../../i18n/languages.ts";
import type { LookUp } from "../api.ts";
import type { CommandInput, Interaction } from "../interaction.ts";
import { refuseUnknown } from "../refusal.ts";
import type { Answer, Context, Suggestion } from "../reply.ts";
import type { Localize, Option } from "./options.ts";

/**
 * Asks Discord for what the payload does not show. It runs once, before the transaction. What it
 * returns is the handler's last argument.
 */
export type Prepare<Facts = object> = (lookUp: LookUp, interaction: Interaction) => Promise<Facts>;

/** Several look-ups at once, with their facts merged. */
export function allOf<Facts extends object>(lookUps: readonly Prepare<Facts>[]): Prepare<Facts> {
  return async (lookUp, interaction) =>
    Object.assign({}, ...(await Promise.all(lookUps.map((each) => each(lookUp, interaction)))));
}

export interface Subcommand {
  readonly parent: "rps" | "rps-admin";
  readonly name: string;
  about(t: Catalogue): string;
  define(localize: Localize): APIApplicationCommandSubcommandOption;
  readonly prepare?: Prepare;
  run(ctx: Context, input: CommandInput, facts?: object): Answer;
  suggest(ctx: Context, input: CommandInput): Promise<readonly Suggestion[]>;
}

interface Spec<Args, Facts> {
  readonly parent?: Subcommand["parent"];
  readonly name: string;
  readonly options: { readonly [Name in keyof Args]: Option<Args[Name]> };
  /** The command's description, and each option's. */
  texts(t: Catalogue): Record<"about" | keyof NoInfer<Args>, string>;
  readonly prepare?: Prepare<Facts>;
  run(ctx: Context, args: Args, facts?: Facts): Answer;
}

export function described(localize: Localize, description: (t: Catalogue) => string) {
  const { text, localizations } = localize(description);
  return { description: text, description_localizations: localizations };
}

export function subcommand<Args, Facts extends object = object>(
  spec: Spec<Args, Facts>,
): Subcommand {
  const { parent = "rps", name, options, texts, prepare, run } = spec;
  const names = Object.keys(options) as (keyof Args & string)[];
  const about = (t: Catalogue) => texts(t).about;
  return {
    parent,
    name,
    about,
    prepare,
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
    async run(ctx, input, facts) {
      const args = names.map((option) => [
        option,
        options[option].read(input.options.get(option), input),
      ]);
      if (args.some(([, value]) => value === null)) return refuseUnknown("unknown-command");
      return run(ctx, Object.fromEntries(args), facts as Facts | undefined);
    },
  };
}
