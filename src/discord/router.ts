import { actionIn } from "./button-id.ts";
import { parentOf } from "./commands/offer.ts";
import type { Subcommand } from "./commands/subcommand.ts";
import { onNeverMind } from "./controls.ts";
import type { Parts } from "./feature.ts";
import type { Interaction } from "./interaction.ts";
import { refuseUnknown } from "./refusal.ts";
import type { Answer, Context, Suggestion } from "./reply.ts";

export interface Route {
  /** One of a fixed set, for logs and metrics. */
  readonly name: string;
  run(ctx: Context): Answer;
  suggest?(ctx: Context): Promise<readonly Suggestion[]> | undefined;
}

/** Finds the handler of a command or a click. */
export function createRouter({ offered, ...parts }: Pick<Parts, "offered" | "buttons">) {
  const commands = new Map<string, Pick<Subcommand, "run"> & Partial<Pick<Subcommand, "suggest">>>([
    ...offered.commands.map(
      (each) => [`${parentOf(offered.name, each)} ${each.name}`, each] as const,
    ),
    ...offered.userCommands.map((each) => [each.name, each] as const),
  ]);
  const buttons = new Map([onNeverMind, ...parts.buttons].map((each) => [each.name, each]));
  const unknown = (what: "button" | "command"): Route => ({
    name: "unknown",
    run: async () => refuseUnknown(`unknown-${what}`),
  });

  return ({ input }: Interaction): Route => {
    if (input.kind === "command") {
      const command = commands.get(input.name);
      return command
        ? {
            name: input.name,
            run: (ctx) => command.run(ctx, input),
            suggest: (ctx) => command.suggest?.(ctx, input),
          }
        : unknown("command");
    }
    const button = buttons.get(actionIn(input.customId));
    return button
      ? {
          name: button.name,
          run: (ctx) => button.press(ctx, input),
        }
      : unknown("button");
  };
}
