import type { Club } from "./club.ts";
import { DEADLINES, type Due, readDue } from "./deadline.ts";
import type { Notice } from "./notice.ts";
import type { Transaction } from "./transaction.ts";
import { onMatchDeadline } from "./umpire.ts";

const PAGE = 100;

/** Each must look at its record again: another click or process may have got there first. */
const ON_DEADLINE: Record<string, (tx: Transaction, id: string) => Promise<void>> = {
  match: onMatchDeadline,
};

export interface SweepListener {
  announce(notices: readonly Notice[]): void;
  failed(due: Due, error: unknown): void;
}

/** Deals with every deadline that has passed. One bad record does not hold up the others. */
export async function sweep(club: Club, listener: SweepListener): Promise<void> {
  const max = club.clock.now();
  let offset = 0;
  for (;;) {
    const page = await club.read((tx) => tx.range(DEADLINES, { max, offset, limit: PAGE }));
    const dealtWith = await Promise.all(
      page.map(({ member }) => fire(club, readDue(member), listener)),
    );
    if (page.length < PAGE) return;
    offset += dealtWith.filter((done) => !done).length;
  }
}

async function fire(club: Club, due: Due, listener: SweepListener): Promise<boolean> {
  const onDeadline = ON_DEADLINE[due.table];
  if (!onDeadline) return false;
  try {
    listener.announce((await club.decide((tx) => onDeadline(tx, due.id))).notices);
    return true;
  } catch (error) {
    listener.failed(due, error);
    return false;
  }
}
