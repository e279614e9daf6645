import { z } from "zod";
import { action, countField, idField } from "../../discord/button-id.ts";
import { isLeftOut } from "../../discord/commands/offer.ts";
import { COLOURS, row, SUCCESS } from "../../discord/controls.ts";
import type { Row, Screen } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { MOVES } from "../../game/rules/move.ts";
import { deadlineOf } from "../../game/wait.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { fromNow } from "../../i18n/markup.ts";
import { throwRow } from "../matches/embeds/hands.ts";
import { stakesLines } from "../matches/embeds/terms.ts";
import { contestants, nameTexts } from "../players/names.ts";
import { DELETED_PLAYER } from "../players/session.ts";
import { catalogueOn } from "../servers/language.ts";
import { awaited, type Group, groups, hasQuorum } from "./group.ts";
import { placeLines, turnsOnRarity } from "./places.ts";

const NAME_IN_A_LIST = 14;

/** Up to so many who have yet to throw are named above the board. */
const MOST_AWAITED = 5;

export const groupThrowAction = action("group-throw", {
  group: idField,
  round: countField,
  move: z.enum(MOVES),
});
export const revealAction = action("group-reveal", { group: idField });
export const cancelAction = action("group-cancel", { group: idField });
export const againAction = action("group-again", { group: idField });

function headline(t: Catalogue, group: Group, names: readonly string[]): string {
  const [words, { order, ended: over, round }] = [t.group, group];
  if (over?.why === "cancelled") return `**${words.cancelled}**`;
  if (over?.why === "lapsed") return `**${hasQuorum(group) ? t.calledOff : words.lapsed}**`;
  if (!order) return `👥 **${words.throwToJoin}**`;
  if (!over) {
    const slow = awaited(group).map((player) => names[player]);
    return paragraphs([
      `👥 **${words.throwAgain({ round })}**`,
      slow.length <= MOST_AWAITED && words.waitingFor({ names: slow.join(", ") }),
    ]);
  }
  const [first, last] = [order[0], order.at(-1)].map((tie) => names[tie?.players[0] ?? 0] ?? "");
  return `## 🏆 ${words.first({ name: first ?? "" })}\n${words.last({ name: `**${last}**` })}`;
}

/**
 * The board is edited in place, so a second press lands on whatever has come under the pointer. The
 * throws therefore stay as the last row, and a cancelled lobby keeps every button, with none live.
 */
function controls(t: Catalogue, { id, round, order, ended: over }: Group, offered: boolean): Row[] {
  const [words, fields, look] = [t.group, { group: id }, over ? { disabled: true } : undefined];
  const throws = throwRow(t, groupThrowAction, { ...fields, round }, look);
  if (over && over.why !== "cancelled")
    return offered ? [row(againAction.button(words.again, fields, SUCCESS)), throws] : [throws];
  if (order) return [throws];
  const reveal = revealAction.button(words.reveal, fields, look);
  return [row(reveal, cancelAction.button(words.cancel, fields, look)), throws];
}

export const groupScreen: Screen<Group> = {
  table: groups,
  command: "group",
  language: catalogueOn,
  async render(tx, t, group, on) {
    const [words, { order, ended: over }] = [t.group, group];
    const hostPlays = group.players.includes(group.host) && group.host !== DELETED_PLAYER;
    const everyone = hostPlays ? group.players : [...group.players, group.host];
    const names = nameTexts(t, await contestants(tx, everyone, on.guildId), NAME_IN_A_LIST);
    const joined = names.slice(0, group.players.length);

    const lobby = [`### ${words.joined({ count: joined.length })}`, joined.join(", ")];
    const next = order || hasQuorum(group) ? words.reveals : words.lapses;
    const notes = over
      ? []
      : [
          order
            ? group.hands.some(Boolean) && words.thrownMark
            : words.hostReveals({ host: names[everyone.lastIndexOf(group.host)] ?? "" }),
          next({ when: fromNow(deadlineOf(group.wait)) }),
        ];
    const settled = over?.why === "settled";
    const description = paragraphs(
      // Nothing is owed on a group that ended with no result.
      over && !settled ? [] : stakesLines(t, group.stakes?.words),
      order ? placeLines(t, order, group.earlier, names, (player) => !!group.hands[player]) : lobby,
      [order && turnsOnRarity([...group.earlier, ...order]) && words.rarestFirst, ...notes].map(
        (note) => note && `-# ${note}`,
      ),
    );
    const color = over ? (settled ? COLOURS.trophy : COLOURS.quiet) : COLOURS.court;
    return {
      message: {
        content: headline(t, group, names),
        embeds: [{ description, color }],
        components: controls(t, group, !isLeftOut(tx, "group")),
      },
    };
  },
};
