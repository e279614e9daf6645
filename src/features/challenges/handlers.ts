import { userMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { flag, format, stakes } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { sayAfterwards, show } from "../../discord/messages/show.ts";
import { isRefusal, refuse } from "../../discord/refusal.ts";
import { type Answer, type Context, privately, type Subject } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { rivalOf, type Side } from "../../game/rules/move.ts";
import { careerOf } from "../matches/career.ts";
import { unfitForDuel } from "../matches/duel.ts";
import { rematchBars } from "../matches/hooks.ts";
import { type DuelRecord, matches } from "../matches/match.ts";
import { boardOf, showMatch } from "../matches/screen.ts";
import { liveDuels, noteOpened, seatIn } from "../matches/seat.ts";
import { type Session, sessionOf } from "../players/session.ts";
import { pingable } from "../servers/guards.ts";
import { publicCatalogue } from "../servers/language.ts";
import {
  acceptChallenge,
  type ChallengeTerms,
  issueChallenge,
  successorOf,
  turnDown,
} from "./actions.ts";
import { type Challenge, challenges } from "./challenge.ts";
import { pendingChallenges } from "./closing.ts";
import {
  acceptAction,
  challengeMessage,
  challengeScreen,
  declineAction,
  openAction,
  withdrawAction,
} from "./embed.ts";
import { advertising, invitations, objections } from "./hooks.ts";
import { counterpartOf, hasJustMet, isCasual, standDown } from "./meeting.ts";
import { QUIET_HOURS } from "./pauses.ts";
import { joinQueue } from "./queue.ts";

const postOf = (id: string): Subject => ({ screen: challengeScreen, id });

/** A challenge to anyone starts afresh wherever it is posted, since its maker is plainly there. */
async function renew(ctx: Context, challenge: Challenge): Promise<Challenge> {
  const { tx } = ctx;
  const asked = isCasual(challenge) ? tx.hooks(advertising) : [];
  const advertised = (await Promise.all(asked.map((ask) => ask(ctx)))).includes(true);
  // As it is stored, with any messages that it has taken over.
  const stored = (await tx.get(challenges, challenge.id)) ?? challenge;
  const renewed = { ...stored, issuedAt: tx.now, advertised };
  tx.put(challenges, challenge.id, renewed);
  return renewed;
}

/** `target` is null for a challenge that anyone may accept. */
export async function postChallenge(
  ctx: Context,
  target: { id: string; bot?: boolean } | null,
  terms: ChallengeTerms,
): Answer {
  const { tx, interaction } = ctx;
  if (target?.bot) return refuse("challenges", "challenge-bot");
  const issued =
    (await unfitForDuel(ctx)) ?? (await issueChallenge(tx, interaction, target?.id ?? null, terms));
  if (isRefusal(issued)) return issued;
  const { challenge, ping } = issued;
  if (ping === "withheld") sayAfterwards(ctx, ctx.t.challenges.notPinged({ hours: QUIET_HOURS }));

  const theirs = await counterpartOf(tx, interaction, challenge);
  if (theirs) {
    await standDown(tx, challenge.id);
    return (await accept(ctx, theirs.id)) ?? show(ctx, boardOf(theirs.id), "public");
  }

  const posted = target ? challenge : await renew(ctx, challenge);
  const reply = await show(ctx, postOf(challenge.id), "public");
  const t = await publicCatalogue(ctx);
  const message = await challengeMessage(tx, t, posted, interaction.guildId, target?.id);
  if (target) {
    const pings = ping === "due" ? await pingable(ctx, target.id) : [];
    return { ...reply, message: { ...message, pings } };
  }
  await joinQueue(tx, interaction, challenge.id);
  // Or sending it again and again would ping ten more each time.
  const invite = posted.advertised && !challenge.advertised ? tx.hooks(invitations) : [];
  const pings = (await Promise.all(invite.map((each) => each(ctx)))).flat();
  const mentions = pings.length > 0 ? `-# 🔔 ${pings.map(userMention).join(" ")}` : null;
  const content = paragraphs([message.content, mentions]);
  return { ...reply, message: { ...message, content, pings } };
}

export const openCommand = subcommand({
  name: "open",
  options: { format, rated: flag, stakes },
  texts: (t) => ({ ...t.matches.commands.play, ...t.challenges.commands.open }),
  run: (ctx, terms) => postChallenge(ctx, null, terms),
});

export const onOpen = openAction.handledBy(async (ctx) =>
  (await hasJustMet(ctx.tx, ctx.interaction))
    ? refuse("challenges", "just-met")
    : postChallenge(ctx, null, {}),
);

async function accept(ctx: Context, id: string) {
  const refusal = await acceptChallenge(ctx.tx, ctx.interaction, id);
  const duel = await ctx.tx.get(matches, id);
  if (refusal || duel?.kind !== "duel") return refusal;
  await noteOpened(ctx, duel);
  for (const object of duel.followed ? ctx.tx.hooks(objections) : []) {
    const objection = await object(ctx, duel);
    if (objection) return objection;
  }
  return null;
}

export const onAccept = acceptAction.handledBy(async (ctx, { challenge: id }) => {
  const seat = await seatIn(ctx.tx, ctx.interaction, id);
  // A second click, or a message that Discord failed to turn into the board.
  if (!isRefusal(seat)) return showMatch(ctx, seat, "update");
  const changed = await successorOf(ctx.tx, id);
  if (changed) {
    const { embeds } = await challengeMessage(ctx.tx, ctx.t, changed, ctx.interaction.guildId);
    return privately({ content: ctx.t.challenges.termsChanged, embeds });
  }
  return (await accept(ctx, id)) ?? show(ctx, boardOf(id), "update");
});

async function onTurnDown(ctx: Context, { challenge: id }: { challenge: string }): Answer {
  return (await turnDown(ctx.tx, ctx.interaction, id)) ?? show(ctx, postOf(id), "update");
}

export const onDecline = declineAction.handledBy(onTurnDown);
export const onWithdraw = withdrawAction.handledBy(onTurnDown);

/** Stakes that nobody won pass to the very next match. Any that has come since may have settled them. */
async function stakesLeft(tx: Transaction, match: DuelRecord, side: Side, rival: Session) {
  const [{ id, stakes, result }, player] = [match, match.players[side]];
  if (!stakes || match.followed || result?.winner !== null) return undefined;
  const [latestId = id] = (await careerOf(tx, player)).recent;
  const latest = await tx.getIfSound(matches, latestId);
  const playedSince = latestId !== id && (latest?.result?.at ?? 0) >= result.at;
  const playing = (await liveDuels(tx, rival)).some(({ players }) => players.includes(player));
  return playedSince || playing ? undefined : stakes;
}

export async function offerRematch(ctx: Context, match: DuelRecord, side: Side): Answer {
  const { tx, t } = ctx;
  const { id, format, unrated } = match;
  for (const bar of tx.hooks(rematchBars)) {
    const refusal = await bar(tx, match);
    if (refusal) return refusal;
  }
  const rival = await sessionOf(tx, match.players[rivalOf(side)]);
  if (!rival) return refuse("challenges", "rival-deleted");
  // Both have pressed Rematch, which is all the consent that a challenge would ask for.
  const theirs = (await pendingChallenges(tx, rival)).find(({ rematchOf }) => rematchOf === id);
  if (theirs) {
    const dropped = match.stakes && !theirs.stakes ? [t.challenges.noStakes] : [];
    const content = t.sentences(t.challenges.rematchOn, ...dropped);
    return (await accept(ctx, theirs.id)) ?? privately({ content });
  }
  const stakes = await stakesLeft(tx, match, side, rival);
  const terms = { format, stakes, rated: unrated !== "asked", rematchOf: id };
  return postChallenge(ctx, { id: rival.userId }, terms);
}
