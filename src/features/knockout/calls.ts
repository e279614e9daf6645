import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, row } from "../../discord/controls.ts";
import type { Waiting } from "../../discord/waits/waiting.ts";
import { type Bracket, contenders } from "../../game/bracket/bracket.ts";
import { withPairing } from "../../game/bracket/knockout.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { fromNow } from "../../i18n/markup.ts";
import { mentioning } from "../matches/calls.ts";
import { versus } from "../matches/embeds/terms.ts";
import { serverCatalogue } from "../servers/language.ts";
import { awaitsThread, courtOf } from "../tournaments/thread.ts";
import { type Cup, checkInWait, expectedStart, notCheckedIn } from "./cup.ts";
import { bracketScreen, checkInButton, readyButton, tournamentTitle } from "./embed.ts";

/** The key of check-in's wait. That of a pairing is its index. */
const CHECK_IN = "check-in";

async function pairingLines(
  tx: Transaction,
  t: Catalogue,
  cup: Cup,
  bracket: Bracket,
  indexes: readonly number[],
) {
  const [lines, pings]: [string[], string[]] = [[], []];
  for (const index of indexes) {
    const pairing = bracket.pairings[index];
    const names = [];
    for (const seed of contenders(bracket, index)) {
      const player = await mentioning(tx, cup.guildId, [cup.entrants[seed]]);
      names.push(player.mentions || t.game.deletedPlayer);
      if (pairing?.state === "due" && pairing.ready?.seed !== seed) pings.push(...player.pings);
    }
    lines.push(versus(t, names[0] ?? "?", names[1] ?? "?"));
  }
  return { mentions: lines.join("\n"), pings };
}

export const cupCalls: Omit<Waiting<Cup>, "ring"> = {
  screen: bracketScreen,
  waits(cup) {
    const checkIn = checkInWait(cup);
    if (checkIn) return new Map([[CHECK_IN, checkIn]]);
    const pairings = cup.ended ? [] : (cup.bracket?.pairings ?? []);
    return new Map(
      pairings.flatMap((each, index) => (each.state === "due" ? [[String(index), each.wait]] : [])),
    );
  },
  withWait(cup, key, wait) {
    const { bracket, checkIn } = cup;
    const pairing = bracket?.pairings[Number(key)];
    return bracket && pairing?.state === "due"
      ? { ...cup, bracket: withPairing(bracket, Number(key), { ...pairing, wait }) }
      : { ...cup, checkIn: checkIn && { ...checkIn, wait } };
  },
  venue: (cup) => ({
    guildId: cup.guildId,
    channelId: courtOf(cup),
    locale: cup.locale,
    installed: true,
  }),
  boards: () => [],
  // Mentions go in the content, since those in an embed notify nobody.
  async compose(tx, cup, keys, deadline) {
    if (awaitsThread(cup)) return null;
    const { id, guildId, bracket } = cup;
    const t = await serverCatalogue(tx, guildId, cup.locale);
    const { mentions, pings } = bracket
      ? await pairingLines(tx, t, cup, bracket, keys.map(Number))
      : await mentioning(tx, guildId, notCheckedIn(cup));
    const ask = t.knockout[bracket ? "call" : "checkInCall"]({ when: fromNow(deadline) });
    return {
      content: mentions,
      embeds: [{ description: `${tournamentTitle(t, cup)}\n${ask}`, color: COLOURS.tense }],
      components: [row(bracket ? readyButton(t, id) : checkInButton(t, id))],
      pings,
    };
  },
  ranOut: (t, { serves }, link) =>
    serves.some((call) => call.startsWith(CHECK_IN))
      ? t.knockout.checkInClosed({ link })
      : t.timeRanOut({ link }),
  showsDeadline: (cup) => !cup.bracket && expectedStart(cup) !== cup.startsAt,
};
