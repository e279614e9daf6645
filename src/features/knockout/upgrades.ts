import { z } from "zod";
import { upgrade } from "../../db/table.ts";
import { copiesFromVersion1, shownVersion1 } from "../../discord/messages/message-ref.ts";
import { upgradedCall, upgradedWait } from "../../discord/waits/upgrades.ts";
import { READY_WITHIN } from "../../game/bracket/knockout.ts";
import type { Wait } from "../../game/wait.ts";

const pairingVersion1 = z.looseObject({
  since: z.number().optional(),
  winner: z.int().optional(),
  by: z.string().optional(),
});

const version1 = shownVersion1.extend({
  bracket: z.looseObject({ pairings: z.array(pairingVersion1) }).nullable(),
  ended: z.looseObject({}).nullable(),
});

const time = z.number().nullish();

const version2 = z.looseObject({
  guildId: z.string(),
  locale: z.string(),
  startsAt: time,
  role: z.string().nullable(),
  series: z.looseObject({}).nullable(),
  checkIn: z.looseObject({ owedAt: time, calledAt: time }).nullable(),
  bracket: z
    .looseObject({
      pairings: z.array(z.looseObject({ state: z.string(), since: time, calledAt: time })),
    })
    .nullable(),
  calls: z.array(z.looseObject({})),
});

export const CUP_UPGRADES = [
  // Version 1 took a call to be delivered as it fell due. The restart for the upgrade has it made again.
  upgrade(version1, ({ bracket, ended, ...old }) => {
    const pairings = bracket?.pairings.map((each) => ({
      ...each,
      calledAt: each.since,
      checkedAt: 0,
      score: null,
    }));
    return {
      ...old,
      ...copiesFromVersion1(old),
      mayThread: false,
      threadId: null,
      lookAt: 0,
      checkIn: null,
      series: null,
      opensAt: null,
      role: null,
      proven: bracket?.pairings.filter(({ by }) => by === "play").map(({ winner }) => winner) ?? [],
      calls: [],
      undecided: [],
      bracket: bracket && { ...bracket, pairings },
      ended: ended && { ...ended, next: null },
    };
  }),
  upgrade(version2, ({ checkIn, bracket, ...old }) => {
    const waits: [string, Wait][] = [];
    function waitFor(
      key: string,
      since: number,
      length: number,
      owedAt: number,
      calledAt?: number | null,
    ) {
      const wait = upgradedWait(since, length, { to: [0], owedAt, deliveredAt: calledAt ?? null });
      waits.push([key, wait]);
      return wait;
    }
    const pairings = bracket?.pairings.map((each, index) =>
      each.state === "due" && each.since
        ? {
            ...each,
            wait: waitFor(String(index), each.since, READY_WITHIN, each.since, each.calledAt),
          }
        : each,
    );
    const wait =
      checkIn?.owedAt &&
      waitFor("check-in", old.startsAt ?? 0, 0, checkIn.owedAt, checkIn.calledAt);
    const { guildId, locale } = old;
    return {
      ...old,
      style: "knockout",
      scheduled: checkIn !== null,
      typedIn: null,
      // Who opened it was not noted, but only a manager or a host could give it either of these.
      official: old.series !== null || old.role !== null,
      series: old.series && { ...old.series, heralds: [] },
      newsId: null,
      begun: bracket !== null,
      missedCheckIn: [],
      bracket: bracket && { ...bracket, pairings },
      checkIn: checkIn && { ...checkIn, wait: wait || null },
      calls: old.ended
        ? []
        : old.calls.map((call) => upgradedCall({ guildId, locale }, call, waits)),
      callsMade: 0,
    };
  }),
];
