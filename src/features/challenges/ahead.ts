import { z } from "zod";
import { action, countField, idField } from "../../discord/button-id.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { isRefusal } from "../../discord/refusal.ts";
import { type Context, inPlace, type Message, privately } from "../../discord/reply.ts";
import { SLOW_LEAD } from "../../game/match/turns.ts";
import { MOVES } from "../../game/rules/move.ts";
import { throwRow } from "../matches/embeds/hands.ts";
import { locks } from "../matches/embeds/rounds.ts";
import { throwByButton } from "../matches/handlers/throw.ts";
import { matches } from "../matches/match.ts";
import { noteLastGame } from "../players/session.ts";
import { approach } from "./actions.ts";
import { challenges } from "./challenge.ts";
import { aheadAction } from "./embed.ts";
import { refuse, texts } from "./texts/index.ts";

// Throw ahead: a challenger takes their first turn before anyone has accepted.

const sealAction = action("seal", { challenge: idField, sealed: countField, move: z.enum(MOVES) });

function throwsRow({ t }: Context, challenge: string, sealed: number): Message {
  const full = sealed === SLOW_LEAD;
  return {
    content: `${locks(sealed, SLOW_LEAD)}\n${full ? texts(t).allSealed : texts(t).sealAhead(SLOW_LEAD)}`,
    components: [
      throwRow(t, sealAction, { challenge, sealed }, full ? { disabled: true } : undefined),
    ],
  };
}

async function ownChallenge({ tx, interaction }: Context, id: string) {
  const found = await approach(tx, interaction, id);
  if (isRefusal(found)) return found;
  return found.own ? found.challenge : refuse("not-challenger");
}

export const onAhead = aheadAction.handledBy(async (ctx, { challenge: id }) => {
  const challenge = await ownChallenge(ctx, id);
  if (isRefusal(challenge)) return challenge;
  if (!challenge.sealed) revise(ctx.tx, challenges, { ...challenge, sealed: [] });
  return privately(throwsRow(ctx, id, challenge.sealed?.length ?? 0));
});

export const onSeal = sealAction.handledBy(async (ctx, { challenge: id, sealed: count, move }) => {
  // It may have been accepted meanwhile, and the challenger is then the first side.
  if (await ctx.tx.get(matches, id)) return throwByButton(ctx, id, [count, -1], move);
  const challenge = await ownChallenge(ctx, id);
  if (isRefusal(challenge)) return challenge;
  const before = challenge.sealed ?? [];
  const sealed = count === before.length && count < SLOW_LEAD ? [...before, move] : before;
  ctx.tx.put(challenges, id, { ...challenge, sealed });
  // Its duel will have the same id.
  await noteLastGame(ctx, { kind: "slow", id });
  return inPlace(throwsRow(ctx, id, sealed.length));
});
