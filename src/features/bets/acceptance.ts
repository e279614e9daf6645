import type { Logger } from "pino";
import { alarm } from "../../db/alarm.ts";
import type { Decision } from "../../db/database.ts";
import type { Transaction } from "../../db/transaction.ts";
import { cutToFit } from "../../discord/long-text.ts";
import type { Outbox } from "../../discord/messages/outbox.ts";
import { Refusal, refuse } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import { Consultation } from "../../discord/waits/consultation.ts";
import { MINUTE, SECOND } from "../../runtime/clock.ts";
import { newId } from "../../runtime/ids.ts";
import type { DuelRecord } from "../matches/match.ts";
import { enrol, sessionOf } from "../players/session.ts";
import { bets, dataOf, isOver } from "./bet.ts";
import { saveBet } from "./settling.ts";

/** A challenge of `play` that is about to become a duel. Ids are Discord's. */
export interface Acceptance<Data = unknown> {
  /** That which `play` gave, and which the result will have. */
  readonly id: string;
  /** Null outside a server. */
  readonly guildId: string | null;
  readonly channelId: string;
  /** The challenger, and whoever is accepting. */
  readonly players: readonly [string, string];
  /** What `play` was given. */
  readonly data?: Data;
}

/** Refuses by giving a string, which the member is told in private; or by throwing, or by taking 1.5 s. */
export type OnAccept<Data = unknown> = (acceptance: Acceptance<Data>) => unknown;

/** A call holds back the result by a lease, which runs out only if its process has died. */
const LEASE = 30 * SECOND;
const RENEW_MS = 5 * SECOND;

/** In real time. A call that never ends must not keep a winner from being paid for ever. */
const HUNG_MS = 10 * MINUTE;

const notNow = () => refuse("challenges", "not-now");

const inWords = (words: string) =>
  words.trim() ? new Refusal(() => cutToFit(words.trim())) : notNow();

/** Null ends the lease. */
async function setLease(tx: Transaction, id: string, lease: string, until: number | null) {
  const bet = await tx.getIfSound(bets, id);
  if (!bet || !(lease in bet.leases)) return;
  const { [lease]: _, ...others } = bet.leases;
  await saveBet(tx, { ...bet, leases: until === null ? others : { ...others, [lease]: until } });
}

export function acceptances(onAccept: OnAccept | undefined) {
  /** The leases of this process's own calls, which hold however the clock jumps. */
  const running = new Set<string>();

  async function ask(acceptance: Acceptance, lease: string, outbox: Outbox, log: Logger) {
    const [{ id }, began] = [acceptance, performance.now()];
    const commit = (decision: Decision<void>) =>
      outbox.stopped || outbox.tasks.add(outbox.transact(decision));
    const renewing = setInterval(() => {
      if (performance.now() - began > HUNG_MS) release();
      else commit((tx) => setLease(tx, id, lease, tx.now + LEASE));
    }, RENEW_MS).unref();
    function release(): void {
      clearInterval(renewing);
      if (running.delete(lease)) commit((tx) => setLease(tx, id, lease, null));
    }
    running.add(lease);
    try {
      const answer = await onAccept?.(acceptance);
      return typeof answer === "string" ? inWords(answer) : null;
    } catch (err) {
      log.error({ err, id }, "onAccept failed, so the challenge was not accepted");
      return notNow();
    } finally {
      release();
    }
  }

  async function object({ tx, interaction, consented }: Context, duel: DuelRecord) {
    const { id } = duel;
    const [bet, challenger] = [await tx.get(bets, id), await sessionOf(tx, duel.players[0])];
    if (!bet || isOver(bet) || !challenger) return refuse("challenges", "challenge-closed");
    if (!onAccept) return bet.guarded ? notNow() : null;
    if (consented) return null;

    const players = [challenger.userId, interaction.person.id] as const;
    const acceptance = {
      id,
      guildId: bet.guildId,
      channelId: bet.channelId,
      players,
      ...dataOf(bet),
    };
    const lease = newId();
    return new Consultation(notNow(), {
      async note(tx) {
        const { player } = await enrol(tx, interaction);
        const leases = { ...bet.leases, [lease]: tx.now + LEASE };
        await saveBet(tx, { ...bet, leases, players: [...new Set([...bet.players, player])] });
      },
      ask: (outbox, log) => ask(acceptance, lease, outbox, log),
    });
  }

  const leasesRunOut = alarm(bets, (tx, bet, _, steadySince) => {
    // While the store was away, no process could renew one.
    const stalled = tx.now - (steadySince ?? 0) < LEASE;
    const held = Object.keys(bet.leases).filter((lease) => stalled || running.has(lease));
    const leases = Object.fromEntries(held.map((lease) => [lease, tx.now + LEASE]));
    return saveBet(tx, { ...bet, leases });
  });

  return { object, leasesRunOut };
}
