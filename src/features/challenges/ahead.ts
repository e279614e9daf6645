import { z } from "zod";
import { action, countField, idField } from "../../discord/button-id.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { sayAfterwards } from "../../discord/messages/show.ts";
import { isRefusal, refuse } from "../../discord/refusal.ts";
import { type Context, inPlace, type Message, privately } from "../../discord/reply.ts";
import { SLOW_LEAD } from "../../game/match/match.ts";
import { MOVES, type Move } from "../../game/rules/move.ts";
import { throwRow } from "../matches/embeds/hands.ts";
import { locks } from "../matches/embeds/rounds.ts";
import type { GameKind } from "../matches/games.ts";
import { moveInMatch } from "../matches/handlers/move.ts";
import { throwByButton } from "../matches/handlers/throw.ts";
import { matches } from "../matches/match.ts";
import { noteLastGame } from "../players/session.ts";
import { approach, successorOf } from "./actions.ts";
import { type Challenge, challenges } from "./challenge.ts";
import { pendingChallenges } from "./closing.ts";
import { aheadAction } from "./embed.ts";

// Throw ahead: a challenger takes their first turn before anyone has accepted.

const sealAction = action("seal", { challenge: idField, sealed: countField, move: z.enum(MOVES) });

function throwsRow({ t }: Context, challenge: string, sealed: number): Message {
  const full = sealed === SLOW_LEAD;
  return {
    content: `${locks(sealed, SLOW_LEAD)}\n${full ? t.challenges.allSealed : t.challenges.sealAhead({ most: SLOW_LEAD })}`,
    components: [
      throwRow(t, sealAction, { challenge, sealed }, full ? { disabled: true } : undefined),
    ],
  };
}

async function ownChallenge({ tx, interaction }: Context, id: string) {
  // Its throws have gone on to the challenge that has the new terms.
  const successor = await successorOf(tx, id);
  const found = await approach(tx, interaction, successor?.sealed ? successor.id : id);
  if (isRefusal(found)) return found;
  return found.own ? found.challenge : refuse("challenges", "not-challenger");
}

/** Seals the throw, if there is one and it has room. Gives the row as it then is. */
async function seal(ctx: Context, challenge: Challenge, move: Move | null): Promise<Message> {
  const [{ id }, before] = [challenge, challenge.sealed ?? []];
  const sealed = move && before.length < SLOW_LEAD ? [...before, move] : before;
  // The challenge's message says that it is slow, but not how many are sealed.
  if (challenge.sealed) ctx.tx.put(challenges, id, { ...challenge, sealed });
  else revise(ctx.tx, challenges, { ...challenge, sealed });
  await noteLastGame(ctx, aheadMoves.kind, id);
  return throwsRow(ctx, id, sealed.length);
}

export const onAhead = aheadAction.handledBy(async (ctx, { challenge: id }) => {
  const challenge = await ownChallenge(ctx, id);
  return isRefusal(challenge) ? challenge : privately(await seal(ctx, challenge, null));
});

export const onSeal = sealAction.handledBy(async (ctx, { challenge: id, sealed: count, move }) => {
  // It may have been accepted meanwhile, and the challenger is then the first side.
  if (await ctx.tx.get(matches, id)) return throwByButton(ctx, id, [count, -1], move);
  const challenge = await ownChallenge(ctx, id);
  if (isRefusal(challenge)) return challenge;
  const current = count === challenge.sealed?.length;
  // The row gains a lock either way, which would pass for this throw.
  if (!current && challenge.sealed?.[count] !== move)
    sayAfterwards(ctx, ctx.t.matches.slow.staleButton);
  return inPlace(await seal(ctx, challenge, current ? move : null));
});

/** For `/rps move`, a challenge is a game once Throw ahead has been pressed. Its duel has the same id. */
export const aheadMoves: GameKind = {
  kind: "challenge",
  async open({ tx, t }, session) {
    return (await pendingChallenges(tx, session)).flatMap(({ id, sealed }, at) =>
      sealed && sealed.length < SLOW_LEAD
        ? { id, label: t.challenges.numbered({ number: at + 1 }), throws: sealed.length }
        : [],
    );
  },
  async move(ctx, id, move) {
    if (await ctx.tx.get(matches, id)) return moveInMatch(ctx, id, move);
    const challenge = await ownChallenge(ctx, id);
    if (isRefusal(challenge)) return challenge;
    if (challenge.sealed?.length === SLOW_LEAD)
      return refuse("challenges", "all-sealed", { most: SLOW_LEAD });
    return privately(await seal(ctx, challenge, move));
  },
};
