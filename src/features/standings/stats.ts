import { user } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { COLOURS } from "../../discord/controls.ts";
import { isRefusal } from "../../discord/refusal.ts";
import { type Context, privately } from "../../discord/reply.ts";
import { asText } from "../../discord/text.ts";
import { progressOf } from "../../game/match/replay.ts";
import { isProvisional } from "../../game/ratings/rating.ts";
import { NO_RESULTS, outcomeFor } from "../../game/ratings/tally.ts";
import { FORMATS } from "../../game/rules/format.ts";
import { MOVES, rivalOf } from "../../game/rules/move.ts";
import { scoreText, seenFrom } from "../../game/rules/score.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { type Career, headToHead } from "../matches/career.ts";
import { HANDS } from "../matches/embeds/board.ts";
import { profileOf, recordField, tallyText } from "../matches/profile.ts";
import type { Seat } from "../matches/seat.ts";
import { contestant, nameIn, nameText } from "../players/names.ts";
import { type Session, sessions } from "../players/session.ts";
import { homeOf } from "../servers/server.ts";
import { currentLadder } from "./ladder.ts";
import { standingId, standings } from "./standing.ts";
import { placingOf } from "./standings-view.ts";
import { refuse, texts } from "./texts/index.ts";

const RECENT_SHOWN = 5;
const BAR_LENGTH = 10;

/** A player's rating and places, in this server's current season. */
export async function placeLines({ tx, t, interaction }: Context, { player, userId }: Session) {
  const home = homeOf(interaction);
  if (home === null) return [];
  const [words, ladder] = [texts(t), await currentLadder(tx, home)];
  const rating = (await tx.get(standings, standingId(ladder, player)))?.duels?.rating;
  const duels = await placingOf(tx, ladder, "duels", player);
  const solo = await placingOf(tx, ladder, "solo", player);

  const lines: string[] = [];
  if (rating && duels) {
    const tell = isProvisional(rating) ? words.provisionalRating : words.rating;
    lines.push(tell(Math.round(rating.rating), duels.place));
  } else if (rating && userId === interaction.person.id) {
    lines.push(words.unlistedRating(Math.round(rating.rating)));
  }
  return solo ? [...lines, words.soloPlace(solo.place)] : lines;
}

function throwLines(t: Catalogue, { throws }: Career): string[] {
  const total = throws.rock + throws.paper + throws.scissors;
  if (total === 0) return [];
  return MOVES.map((move) => {
    const share = throws[move] / total;
    const bar = "█".repeat(Math.round(share * BAR_LENGTH)).padEnd(BAR_LENGTH, "░");
    return `\`${bar}\` ${HANDS[move]} ${t.game.throws[move]} ${texts(t).share(share)}`;
  });
}

/** "Beat Bob 6-4 · Set", with this player's figures first. */
async function recentLine({ tx, t, interaction }: Context, { match, side }: Seat) {
  const outcome = outcomeFor(side, match.result?.winner ?? null);
  const rival = await contestant(tx, match.players[rivalOf(side)], interaction.guildId);
  const { over, score } = progressOf(match);
  const figures = over ? ` ${scoreText(FORMATS[match.format], seenFrom(side, score))}` : "";
  return `${texts(t).outcomes[outcome](nameText(t, rival, 16))}${figures} · ${t.game.formats[match.format]}`;
}

export const statsCommand = subcommand({
  name: "stats",
  options: { player: user, against: user },
  texts: (t) => texts(t).commands.stats,
  async run(ctx, { player, against }) {
    const { tx, t, interaction } = ctx;
    const { id } = player ?? interaction.person;
    if (against?.id === id) return refuse("against-self");
    const profile = await profileOf(tx, interaction, id);
    if (isRefusal(profile)) return profile;

    const [words, { session }] = [texts(t), profile];
    const fields = [await recordField(ctx, profile)];
    const addField = (name: string, lines: string[]) => {
      if (lines.length > 0) fields.push({ name, value: lines.join("\n") });
    };

    if (against) {
      const rival = await tx.get(sessions, against.id);
      const tally = rival ? await headToHead(tx, [session.player, rival.player]) : NO_RESULTS;
      addField(words.against(asText(against.name)), [tallyText(t, tally)]);
    }
    addField(words.throws, throwLines(t, profile.career));
    const recent = profile.recent.slice(0, RECENT_SHOWN).map((seat) => recentLine(ctx, seat));
    addField(words.recent, await Promise.all(recent));

    const title = words.statsTitle(asText(nameIn(session, interaction.guildId)));
    return privately({ embeds: [{ title, color: COLOURS.court, fields }] });
  },
});
