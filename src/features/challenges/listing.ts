import { action, idField } from "../../discord/button-id.ts";
import { row } from "../../discord/controls.ts";
import { linkTo } from "../../discord/messages/show.ts";
import { type Context, privately } from "../../discord/reply.ts";
import { fromNow } from "../../i18n/markup.ts";
import type { GameList } from "../matches/games.ts";
import type { Session } from "../players/session.ts";
import { turnDown } from "./actions.ts";
import { lapsesAt } from "./challenge.ts";
import { pendingChallenges } from "./closing.ts";

const withdrawListedAction = action("withdraw-listed", { challenge: idField });

/** Who was asked is never stored, so each has a number, and a link to the message that says. */
export async function challengeList({ tx, t }: Context, session: Session): Promise<GameList> {
  const waiting = await pendingChallenges(tx, session);
  if (waiting.length === 0) return { fields: [], rows: [] };
  const words = t.challenges;
  const lines = waiting.map((challenge, at) => {
    const { format, copies } = challenge;
    const about = [`**${at + 1}**`, t.game.formats[format], ...copies.slice(-1).map(linkTo)];
    return `⚔️ ${about.join(" · ")}\n-# ${words.lapses({ when: fromNow(lapsesAt(challenge)) })}`;
  });
  const buttons = waiting.map(({ id }, at) =>
    withdrawListedAction.button(`${words.withdraw} ${at + 1}`, { challenge: id }),
  );
  return { fields: [{ name: words.list, value: lines.join("\n") }], rows: [row(...buttons)] };
}

/** The list stays as it is, so that a double click cannot withdraw the next one too. */
export const onWithdrawListed = withdrawListedAction.handledBy(
  async ({ tx, t, interaction }, { challenge }) =>
    (await turnDown(tx, interaction, challenge)) ??
    privately({ content: t.challenges.closed.withdrawn }),
);
