import { userMention } from "discord.js";
import type { Fields } from "../../discord/button-id.ts";
import { publicCatalogue, showBoard, showMatch } from "../../discord/messages/show.ts";
import { isRefusal } from "../../discord/refusal.ts";
import type { Answer, Context, Reply } from "../../discord/reply.ts";
import { contestant } from "../matches/match-view.ts";
import { seatIn } from "../matches/seat.ts";
import { unfitForDuel } from "../servers/guards.ts";
import { nudge, pingable } from "../servers/pings.ts";
import { acceptChallenge, type ChallengeTerms, issueChallenge, turnDown } from "./actions.ts";
import { challengeMessage } from "./embed.ts";

type Terms = Omit<ChallengeTerms, "targetId">;

/** `target` is null for a challenge that anyone may accept. */
export async function postChallenge(
  ctx: Context,
  target: { id: string; name: string } | null,
  terms: Terms,
): Answer {
  const { tx, interaction } = ctx;
  const challenge =
    (await unfitForDuel(ctx)) ??
    (await issueChallenge(tx, interaction, { ...terms, targetId: target?.id ?? null }));
  if (isRefusal(challenge)) return challenge;

  const reply = await showBoard(ctx, { kind: "challenge", id: challenge.id }, "public");
  if (!target) return reply;
  const t = await publicCatalogue(ctx);
  const challenger = await contestant(tx, challenge.challenger, interaction.guildId);
  const message = {
    ...challengeMessage(t, challenge, challenger, target.name),
    content: t.duel.invitation(userMention(target.id)),
    pings: await pingable(ctx, target.id),
  };
  return { ...reply, message };
}

/** Accepts, answers as `answer` does, and pings a challenger who has waited. */
export async function accept(ctx: Context, id: string, answer: () => Promise<Reply>): Answer {
  const accepted = await acceptChallenge(ctx.tx, ctx.interaction, id);
  if (isRefusal(accepted)) return accepted;

  const followUp = await nudge(ctx, accepted, (await publicCatalogue(ctx)).duel.accepted);
  return { ...(await answer()), followUp };
}

export async function onAccept(ctx: Context, { challenge: id }: Fields<"accept">): Answer {
  const seat = await seatIn(ctx.tx, ctx.interaction, id);
  // A second click, or a message that Discord failed to turn into the board.
  if (!isRefusal(seat)) return showMatch(ctx, seat, "update");
  return accept(ctx, id, () => showBoard(ctx, { kind: "match", id }, "update"));
}

export async function onTurnDown(ctx: Context, { challenge: id }: Fields<"decline">): Answer {
  return (
    (await turnDown(ctx.tx, ctx.interaction, id)) ??
    showBoard(ctx, { kind: "challenge", id }, "update")
  );
}
