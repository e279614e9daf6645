/** First to `target`, with a margin of `lead`. */
export interface Race {
  readonly target: number;
  readonly lead: 1 | 2;
}

export interface SetRules {
  readonly games: Race;
  /** Played for the set when both sides have `at` games. */
  readonly tiebreak: { readonly at: number; readonly points: Race } | null;
}

/** How a match is scored. A short format is a match of one set of one game. */
export interface Format {
  /** A tied round ends the match as a draw, instead of being replayed. */
  readonly tieStands: boolean;
  /** Whether games are called "15-Love" or counted "1-0". Tiebreaks are always counted. */
  readonly calling: "tennis" | "count";
  readonly points: Race;
  readonly set: SetRules;
  readonly finalSet: SetRules;
  readonly setsToWin: number;
}

export const FORMAT_NAMES = [
  "round",
  "point",
  "two-of-three",
  "game",
  "tiebreak",
  "fast4",
  "set",
  "match",
  "tour",
  "slam",
] as const;

/** One of the ten built-in formats. */
export type FormatName = (typeof FORMAT_NAMES)[number];

/** The choices that tell one tennis event from another. */
export interface TennisOptions {
  /** 2 for best of three, 3 for best of five. */
  readonly setsToWin: number;
  /** Which sets go to a seven-point tiebreak at 6-6. */
  readonly tiebreak: "never" | "always" | "not-final";
}

const byTwo = (target: number): Race => ({ target, lead: 2 });
const firstTo = (target: number): Race => ({ target, lead: 1 });

const ADVANTAGE_SET: SetRules = { games: byTwo(6), tiebreak: null };
const tiebreakSet = (points: number): SetRules => ({
  games: byTwo(6),
  tiebreak: { at: 6, points: byTwo(points) },
});

/**
 * Builds a format of ordinary games and six-game sets.
 * @throws RangeError if an option is not one of those listed in {@link TennisOptions}.
 */
export function tennisFormat({ setsToWin, tiebreak }: TennisOptions): Format {
  if (!Number.isSafeInteger(setsToWin) || setsToWin < 1) {
    throw new RangeError(`setsToWin must be a whole number from 1 up, not ${String(setsToWin)}`);
  }
  if (!["never", "always", "not-final"].includes(tiebreak)) {
    throw new RangeError(`tiebreak must be never, always or not-final, not ${String(tiebreak)}`);
  }
  return {
    tieStands: false,
    calling: "tennis",
    points: byTwo(4),
    set: tiebreak === "never" ? ADVANTAGE_SET : tiebreakSet(7),
    finalSet: tiebreak === "always" ? tiebreakSet(7) : ADVANTAGE_SET,
    setsToWin,
  };
}

function oneSet(points: Race, set: SetRules): Format {
  return { tieStands: false, calling: "tennis", points, set, finalSet: set, setsToWin: 1 };
}

function oneGame(points: Race, calling: Format["calling"]): Format {
  return { ...oneSet(points, { games: firstTo(1), tiebreak: null }), calling };
}

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  round: { ...oneGame(firstTo(1), "count"), tieStands: true },
  point: oneGame(firstTo(1), "count"),
  "two-of-three": oneGame(firstTo(2), "count"),
  game: oneGame(byTwo(4), "tennis"),
  tiebreak: oneGame(byTwo(7), "count"),
  fast4: oneSet(firstTo(4), { games: firstTo(4), tiebreak: { at: 3, points: firstTo(5) } }),
  set: tennisFormat({ setsToWin: 1, tiebreak: "never" }),
  match: tennisFormat({ setsToWin: 2, tiebreak: "never" }),
  tour: tennisFormat({ setsToWin: 2, tiebreak: "always" }),
  slam: { ...tennisFormat({ setsToWin: 3, tiebreak: "always" }), finalSet: tiebreakSet(10) },
};

/** The mean length between random players, ties included. */
export const MEAN_ROUNDS: Readonly<Record<FormatName, number>> = {
  round: 1,
  point: 1.5,
  "two-of-three": 4,
  game: 10,
  tiebreak: 18,
  fast4: 52,
  set: 101,
  match: 254,
  tour: 247,
  slam: 410,
};

export function isFormatName(value: unknown): value is FormatName {
  return FORMAT_NAMES.some((name) => name === value);
}

/** False for the formats that are over in one game. */
export function hasSets(format: Format): boolean {
  return format.set.games.target > 1;
}

/** A `game` or longer: enough to count in the standings. */
export function isRateable(name: FormatName): boolean {
  return MEAN_ROUNDS[name] >= MEAN_ROUNDS.game;
}
