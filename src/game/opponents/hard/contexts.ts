import { step, type Throw } from "./wheel.ts";

/** The last three rounds: `t` for their throws and `o` for its own, 1 the latest. */
export type Recent = Readonly<Record<"t1" | "t2" | "t3" | "o1" | "o2" | "o3", Throw>>;

export const OPENING: Recent = { t1: 0, t2: 0, t3: 0, o1: 0, o2: 0, o3: 0 };

export function advance({ t1, t2, o1, o2 }: Recent, own: Throw, theirs: Throw): Recent {
  return { t1: theirs, t2: t1, t3: t2, o1: own, o2: o1, o3: o2 };
}

/** Something that a player's next throw may depend on. */
export interface Context {
  readonly situations: number;
  /** The throw from which the next is counted as a step, or none to count it as itself. */
  readonly from: "t1" | "o1" | null;
  readonly situation: (recent: Recent) => number;
}

type Trait = (recent: Recent) => number;

function context(from: Context["from"], ...traits: Trait[]): Context {
  return {
    from,
    situations: traits.reduce((count) => count * 3, 1),
    situation(recent) {
      let index = 0;
      for (const trait of traits) index = index * 3 + trait(recent);
      return index;
    },
  };
}

const theirs: Trait = ({ t1 }) => t1;
const theirsBefore: Trait = ({ t2 }) => t2;
const own: Trait = ({ o1 }) => o1;
const ownBefore: Trait = ({ o2 }) => o2;
const outcome: Trait = ({ o1, t1 }) => step(o1, t1);
const outcomeBefore: Trait = ({ o2, t2 }) => step(o2, t2);
const theirStep: Trait = ({ t1, t2 }) => step(t2, t1);
const theirStepBefore: Trait = ({ t2, t3 }) => step(t3, t2);
const ownStep: Trait = ({ o1, o2 }) => step(o2, o1);
const ownStepBefore: Trait = ({ o2, o3 }) => step(o3, o2);

/** How often each throw is made, whatever came before. */
export const PLAIN = context(null);

/** Where people at large have leanings, known before the match begins. */
export const COMMON = context("t1", outcome, theirStep, theirStepBefore);

/** Where this player's habits are counted. */
export const THEIR_CONTEXTS: readonly Context[] = [
  PLAIN,
  context(null, theirs),
  context(null, own),
  context(null, theirs, own),
  context(null, theirs, theirsBefore),
  context(null, own, ownBefore),
  context("t1"),
  context("t1", outcome),
  context("t1", theirStep),
  context("t1", outcome, theirStep),
  context("t1", theirStep, theirStepBefore),
  context("t1", outcome, outcomeBefore, theirStep),
  context("o1"),
  context("o1", ownStep),
  context("o1", ownStep, ownStepBefore),
];

/** What a player who is counting the computer's throws is likely to count. */
export const OWN_CONTEXTS: readonly Context[] = [
  PLAIN,
  context(null, own),
  context(null, own, ownBefore),
  context(null, own, theirs),
  context("o1", outcome),
];
