import {
  choice,
  flag,
  format,
  type NamedUser,
  stakes,
  user,
} from "../../../discord/commands/options.ts";
import { subcommand } from "../../../discord/commands/subcommand.ts";
import { userCommand } from "../../../discord/commands/user-command.ts";
import type { Interaction } from "../../../discord/interaction.ts";
import { isRefusal, refuseUnknown } from "../../../discord/refusal.ts";
import type { Answer, Context } from "../../../discord/reply.ts";
import { LEVELS } from "../../../game/opponents/levels.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import { unfitForDuel } from "../duel.ts";
import { challengers, type DuelOptions } from "../hooks.ts";
import { showMatch } from "../screen.ts";
import { currentSeat } from "../seat.ts";
import { refuse, texts } from "../texts/index.ts";
import { playComputer } from "./solo.ts";

const level = choice(LEVELS, (t, name) => t.game.levelsExplained[name]);

export const playCommandTexts = (t: Catalogue) => texts(t).commands.play;

export const playCommand = subcommand({
  name: "play",
  options: { opponent: user, format, level, rated: flag, stakes, private: flag },
  texts: playCommandTexts,
  async run(ctx, { opponent, rated, stakes, ...solo }) {
    if (opponent && opponent.id !== ctx.interaction.botId) {
      if (solo.private || solo.level) return refuse("solo-option");
      return challenge(ctx, opponent, { format: solo.format, rated, stakes });
    }
    if (rated || stakes) return refuse("duel-option");

    const bare = !opponent && Object.values(solo).every((value) => value === undefined);
    const seat = bare ? await currentSeat(ctx.tx, ctx.interaction) : null;
    if (seat && !isRefusal(seat) && seat.match.kind !== "solo") {
      return (await unfitForDuel(ctx, seat.match.venue)) ?? showMatch(ctx, seat, "public");
    }
    return playComputer(ctx, solo);
  },
});

export const challengeCommand = userCommand(
  (t) => texts(t).commands.challenge,
  (ctx, rival) =>
    rival.id === ctx.interaction.botId ? playComputer(ctx, {}) : challenge(ctx, rival, {}),
);

async function challenge(ctx: Context, rival: NamedUser, options: DuelOptions): Answer {
  if (!couldWatch(ctx.interaction, rival)) return refuse("rival-cannot-see");
  const [challenger] = ctx.tx.hooks(challengers);
  return challenger?.challenge(ctx, rival, options) ?? refuseUnknown("unknown-command");
}

function couldWatch({ guildId, recipientIds, person }: Interaction, rival: NamedUser): boolean {
  // Another bot is refused as such, by the challenge.
  if (rival.bot) return true;
  if (guildId !== null) return rival.seesChannel;
  return rival.id === person.id || (recipientIds?.includes(rival.id) ?? true);
}
