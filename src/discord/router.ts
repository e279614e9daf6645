import type { Catalogue } from "../i18n/catalogue.ts";
import { actionOf, readButtonId } from "./button-id.ts";
import { press } from "./buttons/index.ts";
import { SUBCOMMANDS } from "./commands/definitions.ts";
import type { Interaction } from "./interaction.ts";
import type { Reason, Refusal } from "./refusal.ts";
import type { Answer, Context } from "./reply.ts";

export async function route(ctx: Context): Answer {
  const { input } = ctx.interaction;
  if (input.kind === "command") {
    return SUBCOMMANDS.get(input.name)?.run(ctx, input) ?? { refused: "unknown-command" };
  }
  const id = readButtonId(input.customId);
  return id ? press(ctx, id, input) : { refused: "unknown-button" };
}

export function explain<R extends Reason>(t: Catalogue, refusal: Refusal<R>): string {
  return t.refusals[refusal.refused](refusal);
}

/** One of a fixed set of names, for logs and metrics. */
export function routeName({ input }: Interaction): string {
  if (input.kind === "click") return actionOf(input.customId) ?? "unknown";
  return SUBCOMMANDS.has(input.name) ? input.name : "unknown";
}
