import { DANGER, PRIMARY, row } from "../../../discord/controls.ts";
import { venueOf } from "../../../discord/interaction.ts";
import { show } from "../../../discord/messages/show.ts";
import { isRefusal, refuseUnknown } from "../../../discord/refusal.ts";
import { type Answer, type Context, privately, type Reply } from "../../../discord/reply.ts";
import { currentRound } from "../../../game/match/match.ts";
import { enrol } from "../../players/session.ts";
import { outOfBounds } from "../../servers/guards.ts";
import { resign } from "../actions.ts";
import {
  harderAction,
  playAction,
  playUsualAction,
  REPEATED_WITHIN,
  resumeAction,
  startAnewAction,
} from "../buttons.ts";
import { matches, type SoloRecord } from "../match.ts";
import { boardCopy, boardOf } from "../screen.ts";
import { liveSeat, noteOpened, seatIn } from "../seat.ts";
import { changeTerms, type SoloTerms, startSolo, usualTerms } from "../solo.ts";

/** Posts a solo board. The match stays as private as the board last posted, and counts where it was made public. */
async function postSolo(ctx: Context, match: SoloRecord, hidden: boolean): Promise<Reply> {
  await noteOpened(ctx, match);
  if (hidden !== match.private)
    ctx.tx.put(matches, match.id, { ...match, private: hidden, venue: venueOf(ctx.interaction) });
  return show(ctx, boardOf(match.id), hidden ? "private" : "public");
}

/** Nothing discards a match unasked. */
async function resumeOffer(
  ctx: Context,
  live: SoloRecord,
  wanted: SoloTerms,
  resumeHidden = live.private,
) {
  const { t } = ctx;
  const words = t.matches.alreadyPlaying;

  const resume = resumeAction.button(
    words.resume,
    { match: live.id, private: resumeHidden },
    PRIMARY,
  );
  const anew = { match: live.id, round: currentRound(live), ...wanted };
  const question = words.ask({
    terms: `${t.game.formats[wanted.format]} · ${t.game.levels[wanted.level]}`,
  });
  const components = [row(resume, startAnewAction.button(words.restart, anew, DANGER))];
  return { content: question, embeds: (await boardCopy(ctx, live)).embeds, components };
}

/** Starts or brings back a match on these terms. Those left out are as in the last match. */
export async function playComputer(ctx: Context, asked: Partial<SoloTerms>): Answer {
  const refusal = await outOfBounds(ctx);
  if (refusal) return refusal;
  const usual = await usualTerms(ctx.tx, ctx.interaction);
  const terms = {
    format: asked.format ?? usual.format,
    level: asked.level ?? usual.level,
    private: asked.private ?? false,
  };
  const match = await startSolo(ctx.tx, ctx.interaction, terms);
  const hidden = asked.private ?? match.private;
  const same =
    (asked.format ?? match.format) === match.format &&
    (asked.level ?? match.computer.level) === match.computer.level;
  if (same) return postSolo(ctx, match, hidden);
  if (match.rounds === "") return postSolo(ctx, await changeTerms(ctx.tx, match, asked), hidden);
  return privately(await resumeOffer(ctx, match, { ...terms, private: hidden }, hidden));
}

/** For a button, whose second click must not post a second board, or make a private match public. */
async function startOrOffer(ctx: Context, terms: SoloTerms): Answer {
  const live = await ctx.tx.getIfSound(matches, (await enrol(ctx.tx, ctx.interaction)).solo);
  if (live?.kind !== "solo") return playComputer(ctx, terms);
  const fresh = live.rounds === "" && ctx.tx.now - live.startedAt < REPEATED_WITHIN;
  if (fresh && live.format === terms.format && live.computer.level === terms.level) {
    return privately({ content: ctx.t.matches.alreadyPlaying.started });
  }
  if (live.rounds === "")
    return playComputer(ctx, { ...terms, private: live.private || terms.private });
  return (await outOfBounds(ctx)) ?? privately(await resumeOffer(ctx, live, terms));
}

export const onPlay = playAction.handledBy((ctx, terms) =>
  startOrOffer(ctx, { ...terms, private: false }),
);

export const onPlayUsual = playUsualAction.handledBy(async (ctx) =>
  startOrOffer(ctx, { ...(await usualTerms(ctx.tx, ctx.interaction)), private: false }),
);

export const onResume = resumeAction.handledBy(async (ctx, fields) => {
  const seat = await liveSeat(ctx, fields.match);
  if (isRefusal(seat)) return seat;
  if (seat.match.kind !== "solo") return refuseUnknown("unknown-button");
  // It may have been made private since the offer.
  const hidden = fields.private || seat.match.private;
  return (await outOfBounds(ctx)) ?? postSolo(ctx, seat.match, hidden);
});

/** The offer holds only for the round in which it was made. Later, it is made again. */
async function startAnew(
  ctx: Context,
  { match: id, round, ...terms }: SoloTerms & { match: string; round: number },
): Answer {
  const seat = await seatIn(ctx.tx, ctx.interaction, id);
  if (isRefusal(seat)) return seat;
  const { match } = seat;
  if (match.kind !== "solo" || match.result) return startOrOffer(ctx, terms);
  if (round !== currentRound(match)) {
    const offer = await resumeOffer(ctx, match, terms);
    return privately({
      ...offer,
      content: `${ctx.t.matches.alreadyPlaying.movedOn}\n${offer.content}`,
    });
  }
  await resign(ctx.tx, seat);
  return startOrOffer(ctx, terms);
}

export const onStartAnew = startAnewAction.handledBy(startAnew);

export const rematchComputer = (ctx: Context, { format, computer, private: hidden }: SoloRecord) =>
  startOrOffer(ctx, { format, level: computer.level, private: hidden });

export const onHarder = harderAction.handledBy(async (ctx, fields) => {
  const seat = await seatIn(ctx.tx, ctx.interaction, fields.match);
  if (isRefusal(seat)) return seat;
  if (seat.match.kind !== "solo") return refuseUnknown("unknown-button");
  const { format, private: hidden } = seat.match;
  return startOrOffer(ctx, { format, level: "hard", private: hidden });
});
