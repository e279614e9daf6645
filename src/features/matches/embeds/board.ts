import { FORMAT_CHOICES, LEVEL_CHOICES } from "../../../discord/commands/options.ts";
import { COLOURS, menu, row } from "../../../discord/controls.ts";
import type { Message, Row } from "../../../discord/reply.ts";
import { paragraphs } from "../../../discord/text.ts";
import { FORMATS, hasSets } from "../../../game/rules/format.ts";
import { type Pair, rivalOf, SIDES } from "../../../game/rules/move.ts";
import { bigPoints, scoreText } from "../../../game/rules/score.ts";
import { prizeAsCalled, tellCall, tellRound } from "../../../i18n/commentary.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import { fromNow } from "../../../i18n/markup.ts";
import type { Named } from "../../../i18n/named.ts";
import {
  lengthAction,
  levelAction,
  resignAction,
  slowThrowAction,
  throwAction,
} from "../buttons.ts";
import type { BoardExtra } from "../hooks.ts";
import type { MatchView } from "../match-view.ts";
import { throwRow } from "./hands.ts";
import { namedAs, namesOf } from "./names.ts";
import { locks, NO_HAND, roundLines } from "./rounds.ts";
import { liveFigures } from "./scoreboard.ts";
import { footerOf, stakesLines } from "./terms.ts";

/** The umpire's call. It is the message's content, so that the game can be played with embeds turned off. */
function callLine(
  t: Catalogue,
  { format: name, progress }: MatchView,
  players: Pair<Named>,
  tense: boolean,
): string {
  const format = FORMATS[name];
  const { score, last } = progress;
  const call = `**${tellCall(t, format, score, players)}**`;
  const games = hasSets(format) && progress.rounds > 0 ? ` · ${scoreText(format, score)}` : "";
  if (tense) return `🔥 ${call}`;
  return last && !last.won ? `🤝 ${call}${games} · ${t.game.tie}` : `🎾 ${call}${games}`;
}

/** Always two lines. */
function newsLines(t: Catalogue, view: MatchView, players: Pair<Named>): string[] {
  const words = t.matches.board;
  const format = FORMATS[view.format];
  const { last } = view.progress;
  if (!last) return [`**${words.chooseThrow}**`, t.game.formatsExplained[view.format]];

  const [how = "", prize = ""] = tellRound(t, format, view.progress, players);
  const move = last.throws[last.won?.side ?? 0];
  if (!last.won) return [`${t.hands[move]} ${words.bothThrew[move]}`, t.sentences(how, prize)];
  const saved = last.saved && words.saved[prizeAsCalled(format, last.saved)];
  const news = last.won.prize === "point" ? prize : `**${prize}**`;
  return [`${t.hands[move]} ${how}`, saved ? `**${saved}** ${prize}` : news];
}

/** How many are sealed, whose turn it is, and what a turn is. */
function turnLines(
  t: Catalogue,
  { lead, throws, sealing, unopened, away }: NonNullable<MatchView["slow"]>,
  names: Pair<string>,
): string[] {
  const [words, rival] = [t.matches.slow, rivalOf(away.side)];
  const sealed = throws[rival] - throws[away.side];
  const count = sealed > 0 ? words.sealed({ name: names[rival], count: sealed }) : words.noneSealed;
  const turn =
    unopened || (sealing && throws[rival] === 0)
      ? t.matches.duel.waitingForBoth
      : words.turn({ name: names[away.side] });
  const next = sealed > 0 ? words.meetThenSeal({ most: lead }) : words.sealUpTo({ most: lead });
  const how =
    sealing && sealed < lead
      ? t.sentences(words.maySeal({ name: names[rival], count: lead - sealed }), words.staysSealed)
      : next;
  return [`${locks(sealed, lead)} ${count}`, `**${turn}**`, `-# ${how}`];
}

/** As many lines from throw to throw, so that the buttons stay where they are. */
function waitingLines(
  t: Catalogue,
  { waiting, slow, brisk }: MatchView,
  names: Pair<string>,
): string[] {
  if (!waiting) return [];
  const [words, { thrown, until, late }] = [t.matches.duel, waiting];
  const time =
    late !== null
      ? `-# ⏳ ${words.timeEnds({ name: names[late], when: fromNow(until) })}`
      : `-# ${words.lapses({ when: fromNow(until) })}`;
  if (brisk && thrown === null)
    return [
      `${NO_HAND} ${words.throwNow}`,
      `-# ⏳ ${t.matches.slow.deadline({ when: fromNow(until) })}`,
    ];
  if (slow) return [...turnLines(t, slow, names), time];
  return [
    thrown === null
      ? `${NO_HAND} ${words.waitingForBoth}`
      : `✅ ${words.hasThrown({ name: names[thrown] })}`,
    time,
  ];
}

/** Until the first throw, the length and level can be changed. */
const isOpen = ({ computer, progress }: MatchView) => computer !== null && progress.rounds === 0;

function controls(t: Catalogue, view: MatchView): Row[] {
  const { id: match, progress, computer, slow } = view;
  const words = t.matches.board;
  const round = progress.rounds + 1;
  const buttons = [
    slow
      ? throwRow(t, slowThrowAction, { match, first: slow.throws[0], second: slow.throws[1] })
      : throwRow(t, throwAction, { match, round }),
    row(resignAction.button(words.resign, { match })),
  ];
  if (!computer || !isOpen(view)) return buttons;
  return [
    ...buttons,
    menu(
      lengthAction.id({ match }),
      words.length,
      FORMAT_CHOICES,
      t.game.formatChoices,
      view.format,
    ),
    menu(
      levelAction.id({ match }),
      words.level,
      LEVEL_CHOICES,
      t.game.levelChoices,
      computer.level,
    ),
  ];
}

export function liveBoard(t: Catalogue, view: MatchView, extras: readonly BoardExtra[]): Message {
  const format = FORMATS[view.format];
  const { score } = view.progress;
  const names = namesOf(t, view);
  const tense = bigPoints(format, score).length > 0;
  const players = namedAs(view, names);
  const scores = SIDES.map((side) => `## ${liveFigures(t, format, score, side)} ${names[side]}`);
  const embed = {
    author: extras.find(({ heading }) => heading)?.heading,
    description: paragraphs(
      scores.concat(newsLines(t, view, players)),
      isOpen(view) ? [`-# ${t.matches.board.pickFirst}`] : roundLines(t, view, names),
      [view.computer?.remembers && `-# 🧠 ${t.matches.board.remembers}`],
      extras
        .flatMap(({ outcome = [] }) => outcome)
        .concat(stakesLines(t, view.duel?.stakes), waitingLines(t, view, names)),
    ),
    color: tense ? COLOURS.tense : COLOURS.court,
    footer: footerOf(t, view),
  };
  return {
    content: callLine(t, view, players, tense),
    embeds: [embed],
    components: controls(t, view),
  };
}
