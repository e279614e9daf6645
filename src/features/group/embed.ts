import { z } from "zod";
import { action, countField, idField } from "../../discord/button-id.ts";
import { COLOURS, row, SUCCESS } from "../../discord/controls.ts";
import type { Row, Screen } from "../../discord/reply.ts";
import { columnsOf, paragraphs } from "../../discord/text.ts";
import { LONGEST_TIE, type Places, type Reason } from "../../game/group/order.ts";
import { MOVES } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { fromNow } from "../../i18n/markup.ts";
import { HANDS, throwRow } from "../matches/embeds/hands.ts";
import { stakesLines } from "../matches/embeds/terms.ts";
import { contestants, nameTexts } from "../players/names.ts";
import { DELETED_PLAYER } from "../players/session.ts";
import { catalogueOn } from "../servers/language.ts";
import { awaited, dueAt, type Group, groups, hasQuorum } from "./group.ts";
import { texts } from "./texts/index.ts";

const NAME_IN_A_LIST = 14;
const NO_THROW = "💤";

/** Up to so many who have yet to throw are named above the board. */
const MOST_AWAITED = 5;

export const groupThrowAction = action("group-throw", {
  group: idField,
  round: countField,
  move: z.enum(MOVES),
});
export const revealAction = action("group-reveal", { group: idField });
export const againAction = action("group-again", { group: idField });

function reasonText(t: Catalogue, reason: Reason): string {
  const words = texts(t).reasons;
  switch (reason.kind) {
    case "beats":
      return t.game.beats[reason.hand];
    case "same":
      return words.same(t.game.thrown[reason.hand]);
    case "rarest":
      return reason.hand
        ? t.sentences(words.rarest, words.level(t.game.beats[reason.hand]))
        : words.rarest;
    case "by-lot":
      return words.byLot(LONGEST_TIE);
    case "absent-by-lot":
      return words.absentByLot;
    default:
      return words[reason.kind];
  }
}

/**
 * A line for each place or tie, with the hands that put them there. Each split stands apart, over its
 * reason, so that it is plain whom a reason is about.
 */
function orderLines(t: Catalogue, group: Group, order: Places, names: readonly string[]): string[] {
  let first = 1;
  const places = order.map(({ players: tied }) => {
    const from = first;
    first += tied.length;
    return [tied.length > 1 ? `${from}-${first - 1}` : String(from)];
  });
  const figures = columnsOf(places);
  return order.flatMap((tie, at) => {
    const icon = (place: number) =>
      tie.hands.length === 0 ? [] : tie.hands[place] ? HANDS[tie.hands[place]] : NO_THROW;
    const alike = new Set(tie.hands).size === 1;
    const listed = tie.players.map((player, place) => {
      const name = tie.players.length === 1 ? `**${names[player]}**` : names[player];
      return [
        alike && place > 0 ? [] : icon(place),
        name,
        group.hands[player] ? "✅" : [],
        tie.byLot ? "🎲" : [],
      ]
        .flat()
        .join(" ");
    });
    const above = order[at - 1];
    const apart =
      above && (above.reasons.length > 0 || (above.hands.length === 0 && tie.hands.length > 0));
    return [
      `${apart ? "\n" : ""}${figures[at]} ${listed.join(", ")}`,
      ...tie.reasons.map((reason) => `-# ${reasonText(t, reason)}`),
    ];
  });
}

function headline(t: Catalogue, group: Group, names: readonly string[]): string {
  const [words, { order, ended: over, round }] = [texts(t), group];
  if (over?.why === "lapsed") return `**${hasQuorum(group) ? words.calledOff : words.lapsed}**`;
  if (!order) return `👥 **${words.throwToJoin}**`;
  if (!over) {
    const slow = awaited(group).map((player) => names[player]);
    return paragraphs([
      `👥 **${words.throwAgain(round)}**`,
      slow.length <= MOST_AWAITED && words.waitingFor(slow.join(", ")),
    ]);
  }
  const [first, last] = [order[0], order.at(-1)].map((tie) => names[tie?.players[0] ?? 0] ?? "");
  return `## 🏆 ${words.first(first ?? "")}\n${words.last(`**${last}**`)}`;
}

function controls(t: Catalogue, group: Group): Row[] {
  const [words, { id, round, order }] = [texts(t), group];
  // The throws are always the last row, so that a second press on Reveal or Again cannot land on one,
  // nor a second press on the last throw on Again.
  if (group.ended)
    return [
      row(againAction.button(words.again, { group: id }, SUCCESS)),
      throwRow(t, groupThrowAction, { group: id, round }, { disabled: true }),
    ];
  return [
    ...(order ? [] : [row(revealAction.button(words.reveal, { group: id }))]),
    throwRow(t, groupThrowAction, { group: id, round }),
  ];
}

export const groupScreen: Screen<Group> = {
  table: groups,
  command: "rps group",
  language: catalogueOn,
  async render(tx, t, group, on) {
    const [words, { order, ended: over }] = [texts(t), group];
    const hostPlays = group.players.includes(group.host) && group.host !== DELETED_PLAYER;
    const everyone = hostPlays ? group.players : [...group.players, group.host];
    const names = nameTexts(t, await contestants(tx, everyone, on.guildId), NAME_IN_A_LIST);
    const joined = names.slice(0, group.players.length);

    const lobby = [`### ${words.joined(joined.length)}`, joined.join(", ")];
    const next = order || hasQuorum(group) ? words.reveals : words.lapses;
    const notes = over
      ? []
      : [
          order
            ? group.hands.some(Boolean) && words.thrownMark
            : words.hostReveals(names[everyone.lastIndexOf(group.host)] ?? ""),
          next(fromNow(dueAt(group))),
        ];
    const embed = {
      description: paragraphs(
        stakesLines(t, group.stakes?.words ?? null),
        order ? orderLines(t, group, order, names) : lobby,
        [order?.some(({ byLot }) => byLot) && words.lotMark, ...notes].map(
          (note) => note && `-# ${note}`,
        ),
      ),
      color: over ? (over.why === "settled" ? COLOURS.trophy : COLOURS.quiet) : COLOURS.court,
    };
    return {
      message: {
        content: headline(t, group, names),
        embeds: [embed],
        components: controls(t, group),
      },
    };
  },
};
