/** A pair's further duels that day are unrated, so that friends cannot farm each other. */
export const RATED_PER_DAY = 3;

/** A younger account's duels are unrated. */
export const ACCOUNT_DAYS = 7;
