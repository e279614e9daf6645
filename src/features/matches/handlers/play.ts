import {
  choice,
  flag,
  format,
  type NamedUser,
  stakes,
  user,
} from "../../../discord/commands/options.ts";
import { subcommand } from "../../../discord/commands/subcommand.ts";
import type { Interaction } from "../../../discord/interaction.ts";
import { postSolo, showMatch } from "../../../discord/messages/show.ts";
import { isRefusal } from "../../../discord/refusal.ts";
import type { Answer, Context } from "../../../discord/reply.ts";
import { LEVELS } from "../../../game/opponents/levels.ts";
import { postChallenge } from "../../challenges/handlers.ts";
import { outOfBounds, unfitForDuel } from "../../servers/guards.ts";
import { currentSeat } from "../seat.ts";
import { DEFAULT_SOLO, type SoloTerms, startSolo } from "../solo.ts";
import { offerToResume } from "./solo.ts";

const level = choice(LEVELS, (t, name) => t.commands.levels[name]);

export const play = subcommand({
  name: "play",
  options: { opponent: user, format, level, rated: flag, stakes, private: flag },
  texts: (t) => t.commands.play,
  async run(ctx, { opponent, rated, stakes, ...solo }) {
    if (opponent && opponent.id !== ctx.interaction.botId) {
      if (opponent.bot) return { refused: "challenge-bot" };
      if (solo.private || solo.level) return { refused: "solo-option" };
      if (!couldWatch(ctx.interaction, opponent)) return { refused: "rival-cannot-see" };
      return postChallenge(ctx, opponent, { format: solo.format, rated, stakes });
    }
    if (rated || stakes) return { refused: "duel-option" };

    const bare = !opponent && Object.values(solo).every((value) => value === undefined);
    const seat = bare ? await currentSeat(ctx.tx, ctx.interaction) : null;
    if (seat && !isRefusal(seat) && seat.match.duel) {
      return (await unfitForDuel(ctx, seat.match.venue)) ?? showMatch(ctx, seat, "public");
    }
    return (await outOfBounds(ctx)) ?? playComputer(ctx, solo);
  },
});

function couldWatch({ guildId, recipientIds, person }: Interaction, rival: NamedUser): boolean {
  if (guildId !== null) return rival.seesChannel;
  return rival.id === person.id || (recipientIds?.includes(rival.id) ?? true);
}

async function playComputer(ctx: Context, asked: Partial<SoloTerms>): Answer {
  const terms = {
    format: asked.format ?? DEFAULT_SOLO.format,
    level: asked.level ?? DEFAULT_SOLO.level,
    private: asked.private ?? DEFAULT_SOLO.private,
  };
  const { match } = await startSolo(ctx.tx, ctx.interaction, terms);
  const hidden = asked.private ?? match.private;
  const same =
    (!asked.format || asked.format === match.format) &&
    (!asked.level || asked.level === match.computer?.level);
  return same
    ? postSolo(ctx, match, hidden)
    : offerToResume(ctx, match, { ...terms, private: hidden }, hidden);
}
