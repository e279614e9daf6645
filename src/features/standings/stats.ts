import { userMention } from "discord.js";
import { user } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { COLOURS } from "../../discord/controls.ts";
import { isRefusal, refuse } from "../../discord/refusal.ts";
import { type Context, privately } from "../../discord/reply.ts";
import { asPlainText, asText, clip, paragraphs } from "../../discord/text.ts";
import { progressOf } from "../../game/match/replay.ts";
import type { Outcome } from "../../game/ratings/rating.ts";
import { NO_RESULTS, outcomeFor, type Tally } from "../../game/ratings/tally.ts";
import { shownRating } from "../../game/ratings/title.ts";
import { FORMATS } from "../../game/rules/format.ts";
import { MOVES, rivalOf } from "../../game/rules/move.ts";
import { scoreText, seenFrom } from "../../game/rules/score.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import type { Named } from "../../i18n/named.ts";
import { type Career, headToHead } from "../matches/career.ts";
import { type Profile, profileOf, recordOf, tallyText } from "../matches/profile.ts";
import type { Seat } from "../matches/seat.ts";
import { namesByPlayer } from "../players/names.ts";
import { type Session, sessions } from "../players/session.ts";
import { homeOf } from "../servers/server.ts";
import { medalOf } from "./embed.ts";
import { statsFields } from "./hooks.ts";
import { currentLadder } from "./ladder.ts";
import { standingId, standings } from "./standing.ts";
import { placingOf } from "./standings-view.ts";

const RECENT_SHOWN = 5;
const NAME_IN_STATS = 16;
/** Five of them, escaped, must fit in one field. */
const STAKES_IN_STATS = 32;
const BAR_LENGTH = 10;

/** A player's rating and places, in this server's current season. */
export async function seasonField({ tx, t, interaction }: Context, { player, userId }: Session) {
  const home = homeOf(interaction);
  if (home === null) return null;
  const [words, ladder] = [t.standings, await currentLadder(tx, home)];
  const standing = await tx.get(standings, standingId(ladder, player));
  if (!standing || (standing.hidden && userId !== interaction.person.id)) return null;
  const duels = await placingOf(tx, ladder, "duels", player);
  const solo = await placingOf(tx, ladder, "solo", player);

  const lines: string[] = [];
  if (standing.duels) {
    const [rating, { tally }] = [shownRating(standing.duels), standing.duels];
    if (!duels) lines.push(words.unlistedRating({ rating }));
    else
      lines.push(
        `${words.rating({ rating, place: duels.place })} ${medalOf("duels", duels) ?? ""}`,
      );
    lines.push(words.ratedRecord({ tally: tallyText(t, tally) }));
  }
  if (solo) lines.push(words.soloPlace({ place: solo.place }));
  return lines.length > 0
    ? { name: words.here({ season: ladder.season }), value: lines.join("\n") }
    : null;
}

function throwLines(t: Catalogue, { throws }: Career): string[] {
  const total = throws.rock + throws.paper + throws.scissors;
  if (total === 0) return [];
  return MOVES.map((move) => {
    const share = throws[move] / total;
    const bar = "█".repeat(Math.round(share * BAR_LENGTH)).padEnd(BAR_LENGTH, "░");
    return `\`${bar}\` ${t.hands[move]} ${t.game.throws[move]} ${t.chance(share)}`;
  });
}

const MARKS = { win: "✅", loss: "❌", draw: "🤝" };

/** "Beat Bob 6-4 · Set", with this player's figures first. One that was not played out says why. */
function recentLine(t: Catalogue, { match, side }: Seat, own: string, rival: string): string {
  const outcome = outcomeFor(side, match.result?.winner ?? null);
  const { over, score } = progressOf(match);
  const figures = over ? ` ${scoreText(FORMATS[match.format], seenFrom(side, score))}` : "";
  const level = match.kind === "solo" ? ` · ${t.game.levels[match.computer.level]}` : "";
  const who = match.kind === "solo" ? "computer" : "member";
  const line = `${MARKS[outcome]} ${t.standings.outcomes[outcome]({ name: rival, who })}${figures} · ${t.game.formats[match.format]}${level}`;
  const { outOfTime, resigned } = t.matches.board;
  const reason = match.result?.ending === "time" ? outOfTime : resigned;
  const stakes =
    match.kind !== "solo" && match.stakes && clip(asPlainText(match.stakes), STAKES_IN_STATS);
  return paragraphs([
    line,
    !over && `-# ${reason({ name: outcome === "win" ? rival : own })}`,
    stakes && `-# 🎁 ${asText(stakes)}`,
  ]);
}

/** The computer keeps no session, so a record against it is the sum of its levels. */
async function tallyAgainst(
  { tx, interaction }: Context,
  { session, career }: Profile,
  rivalId: string,
): Promise<Tally> {
  if (rivalId === interaction.botId) {
    const sum = (outcome: Outcome) =>
      Object.values(career.solo).reduce((all, each) => all + each[outcome], 0);
    return { win: sum("win"), loss: sum("loss"), draw: sum("draw") };
  }
  const rival = await tx.get(sessions, rivalId);
  return rival ? headToHead(tx, [session.player, rival.player]) : NO_RESULTS;
}

export const statsCommand = subcommand({
  name: "stats",
  options: { player: user, against: user },
  texts: (t) => t.standings.commands.stats,
  async run(ctx, { player, against }) {
    const { tx, t, interaction } = ctx;
    const { id } = player ?? interaction.person;
    if (against?.id === id) return refuse("standings", "against-self");
    const profile = await profileOf(tx, interaction, id);
    if (isRefusal(profile)) return profile;

    const [words, { session }] = [t.standings, profile];
    const recent = profile.recent.slice(0, RECENT_SHOWN);
    const keys = [session.player, ...recent.map(({ match, side }) => match.players[rivalOf(side)])];
    const nameOf = await namesByPlayer(tx, t, keys, interaction.guildId, NAME_IN_STATS);
    const own = nameOf(session.player);
    const recentLines = recent.map((seat) =>
      recentLine(t, seat, own, nameOf(seat.match.players[rivalOf(seat.side)])),
    );

    const lines = [`## ${words.statsTitle({ name: own })}`];
    if (against) {
      const rival: Named =
        against.id === interaction.botId
          ? { name: t.game.computer, who: "computer" }
          : { name: userMention(against.id), who: "member" };
      lines.push(
        `**${words.against(rival)}**`,
        tallyText(t, await tallyAgainst(ctx, profile, against.id)),
      );
    }
    // The shares of a player's throws are a habit, which is theirs alone to see.
    const shares = id === interaction.person.id ? throwLines(t, profile.career) : [];
    const more = [
      { name: words.throws, value: shares.join("\n") },
      { name: words.recent, value: recentLines.join("\n") },
    ];
    const added = await Promise.all(tx.hooks(statsFields).map((add) => add(ctx, session)));
    const fields = [
      ...(await recordOf(ctx, profile)),
      ...added.filter((field) => field !== null),
      ...more.filter(({ value }) => value),
    ];
    return privately({ embeds: [{ description: lines.join("\n"), color: COLOURS.court, fields }] });
  },
});
