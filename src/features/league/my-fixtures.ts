import type { Transaction } from "../../db/transaction.ts";
import { action } from "../../discord/button-id.ts";
import { COLOURS, PRIMARY, row } from "../../discord/controls.ts";
import { refuse } from "../../discord/refusal.ts";
import { type Answer, type Context, privately } from "../../discord/reply.ts";
import { asText, paragraphs } from "../../discord/text.ts";
import { rivalOf, type Side } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { fromNow } from "../../i18n/markup.ts";
import { listEntry } from "../matches/handlers/slow.ts";
import type { BoardExtra } from "../matches/hooks.ts";
import { matches } from "../matches/match.ts";
import type { MatchView } from "../matches/match-view.ts";
import { contestants, distinctNames } from "../players/names.ts";
import { sessions } from "../players/session.ts";
import { NAME_IN_A_ROW } from "../standings/embed.ts";
import { naming } from "../tournaments/buttons.ts";
import { boxLines, legendOf } from "./box-lines.ts";
import { fixtureDuels } from "./duel.ts";
import { fixturesOf, type League, type LeagueFixture, leagues, roundOpensAt } from "./league.ts";

const myFixturesAction = action("my-fixtures", naming);

export const myFixturesButton = (t: Catalogue, tournament: string) =>
  myFixturesAction.button(t.league.myFixtures, { tournament }, PRIMARY);

type Verdict = NonNullable<LeagueFixture["verdict"]>;

/** The player's own points come first. */
function resultLine(t: Catalogue, { winner, points, ending }: Verdict, side: Side, name: string) {
  const words = t.matches.slow;
  if (winner === null) return `➖ **${name}** · ${words.undecided}`;
  const [sign, outcome] = winner === side ? ["✅", words.won] : ["❌", words.lost];
  const score = points.some(Boolean) ? ` · ${points[side]}-${points[rivalOf(side)]}` : "";
  const notes: Partial<Record<Verdict["ending"], string>> = t.league.how;
  const how = notes[ending];
  return paragraphs([`${sign} **${name}** · ${outcome}${score}`, how && `-# ${how}`]);
}

async function myFixtures({ tx, t, interaction }: Context, league: League): Answer {
  const words = t.league;
  const player = (await tx.get(sessions, interaction.person.id))?.player ?? "";
  const box = league.boxes.find(({ players }) => players.includes(player));
  if (!box)
    return league.newcomers.includes(player)
      ? privately({ content: words.joinedNextWeek })
      : refuse("league", "no-fixtures");

  const everyone = await contestants(tx, box.players, league.guildId);
  const names = distinctNames(t, everyone, NAME_IN_A_ROW);
  const nameOf = (each: string) => names[box.players.indexOf(each)] ?? "";
  const entries = await Promise.all(
    fixturesOf(league, player).map(async ({ side, rival, round, match, verdict }) => {
      const [name, duel] = [nameOf(rival), await tx.getIfSound(matches, match)];
      const entry = duel?.kind === "duel" ? listEntry(t, duel, side, name) : null;
      const opens = !league.ended && words.opens({ when: fromNow(roundOpensAt(league, round)) });
      const line = verdict
        ? resultLine(t, verdict, side, asText(name))
        : (entry?.line ?? (opens && `📅 **${asText(name)}** · ${opens}`));
      return { line, button: entry?.button };
    }),
  );
  const buttons = entries.flatMap(({ button }) => button ?? []);
  const description = paragraphs(
    [
      `### ${words.myFixtures}`,
      ...boxLines(t, league, box, (each) => asText(nameOf(each)), player),
    ],
    entries.map(({ line }) => line),
  );
  const text = paragraphs([legendOf(t, league, [box]), buttons.length > 0 && words.opensBoard]);
  return privately({
    embeds: [{ description, color: COLOURS.court, footer: { text } }],
    components: buttons.length > 0 ? [row(...buttons)] : [],
  });
}

/** It works wherever a board has been opened, and after the week is over. */
export const onMyFixtures = myFixturesAction.handledBy(async (ctx, { tournament }) => {
  const league = await ctx.tx.get(leagues, tournament);
  return league ? myFixtures(ctx, league) : refuse("tournaments", "tournament-over");
});

/** A fixture's board says what it is for. It reads nothing, since every throw draws it. */
export async function fixtureExtra(
  _: Transaction,
  t: Catalogue,
  view: MatchView,
): Promise<BoardExtra> {
  const fixture = fixtureDuels.read(view.event);
  if (!fixture) return {};
  return {
    heading: { name: `🏆 ${t.league.name} · ${t.league.box({ box: fixture.box + 1 })}` },
    next: myFixturesButton(t, fixture.tournament),
  };
}
