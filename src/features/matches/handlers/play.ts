import {
  flag,
  format,
  level,
  type NamedUser,
  stakes,
  user,
} from "../../../discord/commands/options.ts";
import { subcommand } from "../../../discord/commands/subcommand.ts";
import { userCommand } from "../../../discord/commands/user-command.ts";
import type { Interaction } from "../../../discord/interaction.ts";
import { isRefusal, refuse, refuseUnknown } from "../../../discord/refusal.ts";
import type { Answer, Context } from "../../../discord/reply.ts";
import { DEFAULT_WORDING } from "../../../i18n/wording.ts";
import { rematchAction } from "../buttons.ts";
import { unfitForDuel } from "../duel.ts";
import { challenging, type DuelOptions } from "../hooks.ts";
import { showMatch } from "../screen.ts";
import { seatHere, seatIn } from "../seat.ts";
import type { SoloTerms } from "../solo.ts";
import { playComputer, rematchComputer } from "./solo.ts";

export const playCommand = subcommand({
  name: "play",
  options: { opponent: user, format, level, rated: flag, stakes, private: flag },
  texts: (t) => t.matches.commands.play,
  run: (ctx, args) => play(ctx, args),
});

export interface PlayArguments extends DuelOptions, Partial<Omit<SoloTerms, "format">> {
  readonly opponent?: NamedUser;
}

export async function play(
  ctx: Context,
  { opponent, rated, stakes, followedAs, ...solo }: PlayArguments,
): Answer {
  if (opponent && opponent.id !== ctx.interaction.botId) {
    if (solo.private || solo.level) return refuse("matches", "solo-option");
    return challenge(ctx, opponent, { format: solo.format, rated, stakes, followedAs });
  }
  if (rated || stakes) return refuse("matches", "duel-option");

  const bare = !opponent && Object.values(solo).every((value) => value === undefined);
  const seat = bare ? await seatHere(ctx.tx, ctx.interaction) : null;
  if (seat) {
    if (seat.match.private) return showMatch(ctx, seat, "private");
    return (await unfitForDuel(ctx, seat.match.venue)) ?? showMatch(ctx, seat, "public");
  }
  return playComputer(ctx, solo);
}

export const challengeCommand = userCommand(
  ({ commandName, matches: { commands } }) =>
    commandName === DEFAULT_WORDING.name ? commands.challenge : commands.challengeRenamed,
  (ctx, rival) =>
    rival.id === ctx.interaction.botId ? playComputer(ctx, {}) : challenge(ctx, rival, {}),
);

async function challenge(ctx: Context, rival: NamedUser, options: DuelOptions): Answer {
  if (!couldWatch(ctx.interaction, rival)) return refuse("matches", "rival-cannot-see");
  const [challenges] = ctx.tx.hooks(challenging);
  return challenges?.post(ctx, rival, options) ?? refuse("matches", "duel-option");
}

/** Posts a new message, so that a fast thumb cannot erase a result. */
export const onRematch = rematchAction.handledBy(async (ctx, fields) => {
  const seat = await seatIn(ctx.tx, ctx.interaction, fields.match);
  if (isRefusal(seat)) return seat;
  const { match, side } = seat;
  if (match.kind === "solo") return rematchComputer(ctx, match);
  const [challenges] = ctx.tx.hooks(challenging);
  return challenges?.rematch(ctx, match, side) ?? refuseUnknown("unknown-button");
});

function couldWatch({ guildId, recipientIds, person }: Interaction, rival: NamedUser): boolean {
  // Another bot is refused as such, by the challenge.
  if (rival.bot) return true;
  if (guildId !== null) return rival.seesChannel;
  return rival.id === person.id || (recipientIds?.includes(rival.id) ?? true);
}
