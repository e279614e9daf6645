import { z } from "zod";
import { upgrade } from "../../db/table.ts";
import { upgradedWait } from "../../discord/waits/upgrades.ts";
import { NO_CALLS } from "../../discord/waits/waiting.ts";
import { MINUTE } from "../../runtime/clock.ts";

const tieOfVersion1 = z.looseObject({
  hands: z.array(z.string().nullable()),
  reasons: z.array(z.unknown()),
  byLot: z.boolean(),
});

/**
 * Version 1 kept only the last round's hands, with each split's reasons on the last of its ties.
 * What settled a place in an earlier round is not known.
 */
export const keepWhatDecided = upgrade(
  z.looseObject({
    round: z.int(),
    order: z.array(tieOfVersion1).nullable(),
    ended: z.looseObject({ why: z.string() }).nullable(),
  }),
  (group) => {
    if (!group.order) return group;
    const lastRound = group.ended?.why === "settled" ? group.round : group.round - 1;
    const splitOf = group.order.map(
      (_, at, all) => all.slice(0, at).filter(({ reasons }) => reasons.length > 0).length,
    );
    const order = group.order.map(({ reasons, ...tie }, at, all) => {
      const [hand] = tie.hands;
      const rivals = all.filter((_, other) => other !== at && splitOf[other] === splitOf[at]);
      const against = hand && !tie.byLot ? rivals.flatMap(({ hands }) => hands) : [];
      const round = hand === undefined ? 0 : lastRound;
      return { ...tie, round, against: against.filter(Boolean), excluded: false };
    });
    return { ...group, order };
  },
);

export const ontoTheWait = upgrade(
  z.looseObject({
    players: z.array(z.string()),
    clock: z.number(),
    activeAt: z.number(),
    startedAt: z.number(),
    copies: z.array(z.looseObject({ locale: z.string(), reachable: z.boolean() })),
  }),
  ({ guildId, channelId, activeAt, ...group }) => {
    const { locale = "en-US", reachable: installed = true } = group.copies.at(-1) ?? {};
    const wait =
      group.players.length < 2
        ? upgradedWait(group.startedAt, 10 * MINUTE, null)
        : upgradedWait(activeAt, group.order ? group.clock : 2 * MINUTE, null);
    const venue = { guildId, channelId, locale, installed };
    return { ...group, ...NO_CALLS, venue, wait, seenAt: group.players.map(() => 0) };
  },
);

/** Version 3 kept only each player's last round, so a path begins with that. */
export const keepPaths = upgrade(z.looseObject({}), (group) => ({ ...group, earlier: [] }));
