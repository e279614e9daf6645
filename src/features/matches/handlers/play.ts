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
import { isRefusal, refuseUnknown } from "../../../discord/refusal.ts";
import { type Answer, type Context, privately } from "../../../discord/reply.ts";
import { LEVELS } from "../../../game/opponents/levels.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import { outOfBounds } from "../../servers/guards.ts";
import { unfitForDuel } from "../duel.ts";
import { challengers } from "../hooks.ts";
import { showMatch } from "../screen.ts";
import { currentSeat } from "../seat.ts";
import { DEFAULT_SOLO, type SoloTerms, startSolo } from "../solo.ts";
import { refuse, texts } from "../texts/index.ts";
import { postSolo, resumeOffer } from "./solo.ts";

const level = choice(LEVELS, (t, name) => t.game.levelsExplained[name]);

export const playCommandTexts = (t: Catalogue) => texts(t).commands.play;

export const playCommand = subcommand({
  name: "play",
  options: { opponent: user, format, level, rated: flag, stakes, private: flag },
  texts: playCommandTexts,
  async run(ctx, { opponent, rated, stakes, ...solo }) {
    if (opponent && opponent.id !== ctx.interaction.botId) {
      if (solo.private || solo.level) return refuse("solo-option");
      if (!couldWatch(ctx.interaction, opponent)) return refuse("rival-cannot-see");
      const [challenger] = ctx.tx.hooks(challengers);
      const options = { format: solo.format, rated, stakes };
      return challenger?.challenge(ctx, opponent, options) ?? refuseUnknown("unknown-command");
    }
    if (rated || stakes) return refuse("duel-option");

    const bare = !opponent && Object.values(solo).every((value) => value === undefined);
    const seat = bare ? await currentSeat(ctx.tx, ctx.interaction) : null;
    if (seat && !isRefusal(seat) && seat.match.kind !== "solo") {
      return (await unfitForDuel(ctx, seat.match.venue)) ?? showMatch(ctx, seat, "public");
    }
    return (await outOfBounds(ctx)) ?? playComputer(ctx, solo);
  },
});

function couldWatch({ guildId, recipientIds, person }: Interaction, rival: NamedUser): boolean {
  // Another bot is refused as such, by the challenge.
  if (rival.bot) return true;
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
    (!asked.level || asked.level === match.computer.level);
  return same
    ? postSolo(ctx, match, hidden)
    : privately(await resumeOffer(ctx, match, { ...terms, private: hidden }, hidden));
}
