import { rivalOf, type Side } from "../../game/rules/move.ts";
import type { Copies, MessageRef, Shown } from "./message-ref.ts";

// The one policy for the messages that show a record. Pure.

/** Whoever posts a board again and again leaves a trail no longer than this to tidy. */
const MOST_REPLACED = 20;

export function sameMessage(a: MessageRef, b: MessageRef): boolean {
  if (a.messageId !== null && b.messageId !== null) return a.messageId === b.messageId;
  return (a.origin !== null && a.origin === b.origin) || (a.token !== null && a.token === b.token);
}

export const without = (all: readonly MessageRef[], gone: MessageRef) =>
  all.filter((each) => !sameMessage(each, gone));

export function withReplaced(shown: Copies, ...more: MessageRef[]): readonly MessageRef[] {
  return [...more.reduce(without, shown.replaced), ...more].slice(-MOST_REPLACED);
}

/** Replaces every copy with none, so that the bot posts the record afresh. */
export function withoutCopies<T extends Shown>(shown: T): T {
  return { ...shown, copies: [], replaced: withReplaced(shown, ...shown.copies), posts: 0 };
}

export const inPublic = (shown: Copies): Copies => ({
  ...shown,
  copies: shown.copies.filter((copy) => !copy.private),
});

/** The copy that a player is looking at, as far as is known. */
export function copyFor({ copies }: Copies, side: Side | null): MessageRef | undefined {
  return copies.findLast((copy) => side === null || copy.side === null || copy.side === side);
}

/**
 * Makes `next` current, in place of the others. A duellist replaces only their own: their rival's is
 * kept up to date, or posting the board out of the rival's sight would win on time.
 */
export function adopt(shown: Copies, next: MessageRef, side: Side | null): Copies {
  const theirs = side === null ? undefined : copyFor(shown, rivalOf(side));
  const apart = side !== null && theirs && !sameMessage(theirs, next);
  const copies = apart
    ? [
        { ...theirs, side: rivalOf(side) },
        { ...next, side },
      ]
    : [{ ...next, side: theirs ? null : side }];
  const replaced = withReplaced(shown, ...copies.reduce(without, shown.copies));
  return { copies, replaced: without(replaced, next) };
}

/** As `adopt`, for a record that leaves no trail: only a rival's public copy in another channel stays. */
export function adoptInChannel(shown: Copies, next: MessageRef, side: Side | null): Copies {
  const theirs = side === null ? undefined : copyFor(inPublic(shown), rivalOf(side));
  const { copies } = adopt(
    inPublic(shown),
    next,
    theirs?.channelId === next.channelId ? null : side,
  );
  const replaced = withReplaced(shown, ...copies.reduce(without, shown.copies));
  return { copies, replaced: without(replaced, next) };
}

/**
 * Adds a private copy. Each costs an edit a change, so only the newest other stays, which may be the
 * rival's, and those that a duellist plays on.
 */
export function addBeside({ copies, replaced }: Copies, next: MessageRef): Copies {
  const newest = copies.findLast((copy) => copy.private);
  const stays = (copy: MessageRef) => !copy.private || copy.side !== null || copy === newest;
  return {
    copies: [...copies.filter(stays), next],
    replaced: without(replaced, next),
  };
}

function changed(
  { copies, replaced }: Copies,
  known: MessageRef,
  change: (copy: MessageRef) => MessageRef,
): Copies {
  const next = (each: MessageRef) => (sameMessage(each, known) ? change(each) : each);
  return { copies: copies.map(next), replaced: replaced.map(next) };
}

export const amend = (shown: Copies, known: MessageRef, changes: Partial<MessageRef>) =>
  changed(shown, known, (each) => ({ ...each, ...changes }));

/** For a message that has been clicked, and so is known afresh but for who uses it. */
export const renew = (shown: Copies, known: MessageRef, clicked: MessageRef) =>
  changed(shown, known, () => ({ ...clicked, side: known.side }));

/** Forgets a copy that is gone. If it was never posted, the one that it replaced is current again. */
export function forget(
  shown: Copies,
  gone: MessageRef,
  mayReturn: (copy: MessageRef) => boolean,
): Copies {
  const copies = without(shown.copies, gone);
  const unposted = gone.messageId === null && copies.length < shown.copies.length;
  const back = unposted
    ? shown.replaced.findLast((each) => each.side === gone.side && mayReturn(each))
    : undefined;
  return back
    ? { copies: [...copies, back], replaced: without(shown.replaced, back) }
    : { copies, replaced: shown.replaced };
}
