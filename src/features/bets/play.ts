import type { NamedUser } from "../../discord/commands/options.ts";
import { isRefusal, refuse } from "../../discord/refusal.ts";
import type { Answer, Context } from "../../discord/reply.ts";
import type { Route } from "../../discord/router.ts";
import { Hook } from "../../runtime/hooks.ts";
import { newId } from "../../runtime/ids.ts";
import { challenges } from "../challenges/challenge.ts";
import { postChallenge } from "../challenges/handlers.ts";
import { type PlayArguments, play } from "../matches/handlers/play.ts";
import { bets } from "./bet.ts";

/** Which of its callbacks this process's host has given. */
export const hostHears = new Hook<{ readonly onAccept: boolean; readonly onResult: boolean }>();

export interface PlayRequest extends Omit<PlayArguments, "opponent" | "followedAs"> {
  readonly opponent?: NamedUser | "anyone";
  /** As JSON. */
  readonly data: string | null;
}

async function answer(ctx: Context, { opponent, data, ...terms }: PlayRequest, id: string): Answer {
  if (opponent !== "anyone") {
    // A solo match can be resumed at 40-Love.
    if (data !== null && opponent?.id === ctx.interaction.botId)
      return refuse("matches", "duel-option");
    return play(ctx, { ...terms, opponent, followedAs: id });
  }
  if (terms.private || terms.level) return refuse("matches", "solo-option");
  return postChallenge(ctx, null, { ...terms, followedAs: id });
}

/** Answers as `/rps play` would, and keeps a bet for the challenge, if it makes one. */
export function playRoute(request: PlayRequest): Route {
  const id = newId();
  async function run(ctx: Context): Answer {
    const { tx, interaction } = ctx;
    const reply = await answer(ctx, request, id);
    const challenge =
      !isRefusal(reply) && tx.hasRead(challenges, id) && (await tx.get(challenges, id));
    if (!challenge) return reply;
    const [{ onAccept, onResult } = {}] = tx.hooks(hostHears);
    tx.put(bets, id, {
      id,
      data: request.data,
      guildId: interaction.guildId,
      channelId: interaction.channelId,
      stakes: challenge.stakes,
      players: [challenge.challenger],
      guarded: onAccept === true,
      reported: onResult || onAccept || request.data !== null,
      leases: {},
      erased: false,
      result: null,
    });
    return reply;
  }
  return { name: "play", run };
}
