import { type Answer, type Context, privately } from "../../discord/reply.ts";
import { rivalOf, type Side } from "../../game/rules/move.ts";
import type { DuelRecord } from "../matches/match.ts";
import { nameIn } from "../players/names.ts";
import { sessionOf } from "../players/people.ts";
import { pendingChallenge } from "./actions.ts";
import { accept, postChallenge } from "./handlers.ts";
import { refuse, texts } from "./texts/index.ts";

export async function offerRematch(ctx: Context, match: DuelRecord, side: Side): Answer {
  const { tx, t, interaction } = ctx;
  const { id, format, unrated } = match;
  const rival = await sessionOf(tx, match.players[rivalOf(side)]);
  if (!rival) return refuse("rival-deleted");
  // Both have pressed Rematch, which is all the consent that a challenge would ask for.
  const theirs = await pendingChallenge(tx, rival);
  if (theirs?.rematchOf === id) {
    return accept(ctx, theirs.id, async () => privately({ content: texts(t).rematchOn }));
  }
  const target = { id: rival.userId, name: nameIn(rival, interaction.guildId) };
  return postChallenge(ctx, target, { format, rated: unrated !== "asked", rematchOf: id });
}
