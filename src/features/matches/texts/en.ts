import type { Tally } from "../../../game/ratings/tally.ts";
import { chance, number, plural } from "../../../i18n/texts/en.ts";

export const en = {
  board: {
    title: (first: string, second: string) => `${first} vs ${second}`,
    chooseThrow: "Choose your throw.",
    /** Labels a row of arrows, each pointing to the hand that won its round. */
    takenBy: "who won",
    round: (round: number) => `Round ${number(round)}`,
    roundsPlayed: (rounds: number) =>
      plural(rounds, { one: "1 round", other: `${number(rounds)} rounds` }),
    wins: (name: string) => `${name} wins`,
    draw: "A draw",
    noResult: "No result",
    resigned: (name: string) => `${name} resigned.`,
    outOfTime: (name: string) => `${name} ran out of time.`,
    neitherCame: "Neither player threw.",
    didNotCome: (name: string) => `${name} did not come.`,
    voided: "Voided by a moderator.",
    outOfRounds: (rounds: number) => `The limit is ${number(rounds)} rounds.`,
    abandoned: "Called off before the first round.",
    lapsed: "Nobody came back to it.",
    /** The computer's throws were fixed before the match, and these digits prove it. One line on a phone. */
    commitment: (digits: string) => `Sealed before play: ${digits}`,
    chance,
    record: "Match record",
    resign: "Resign",
    rematch: "Rematch",
    remembers: "It remembers your earlier games.",
    harder: "Harder",
    interrupted: "Called off: I was down, or could not reach the players, for too long.",
    roundOver: (round: number) =>
      `That button was for round ${number(round)}, which is over. Nothing was thrown.`,
    bothThrew: (move: string) => `Both threw ${move}.`,
    /** After a point that denied the rival a game, a set or the match. */
    saved: { game: "Game point saved!", set: "Set point saved!", match: "Match point saved!" },
    /** The menus' placeholders. */
    length: "Length",
    level: "Level",
    pickFirst: "Throw to begin, or change these first.",
  },
  story: {
    turningPoint: (score: string, round: number, chance: string) =>
      `Turning point: ${score} in round ${round}, with a ${chance} chance of winning.`,
    saved: (name: string, points: number) =>
      plural(points, {
        one: `${name} saved a match point.`,
        other: `${name} saved ${points} match points.`,
      }),
    longestRun: (name: string, points: number) => `Longest run: ${points} points, by ${name}.`,
    chart: (name: string) => `The chance of a win for ${name}:`,
    /** `score` has the winner's figures first. */
    comeback: (score: string) => `A comeback from ${score}!`,
    /** The chart's alt text. */
    chartAlt: (name: string, lowest: string, highest: string) =>
      `A line chart of the chance that ${name} wins, point by point. It runs between ${lowest} and ${highest}.`,
  },
  duel: {
    stakes: (stakes: string) => `Stakes: ${stakes}`,
    /** The stakes of a duel that nobody won. */
    unsettled: (stakes: string) => `Not settled, so nothing is owed: ${stakes}`,
    rated: "Rated",
    unrated: {
      asked: "Unrated, by choice",
      short: "Unrated: shorter than a game",
      "no-server": "Unrated: not in a server that has added the bot",
      "new-account": "Unrated: an account is under 7 days old",
      "pair-limit": "Unrated: this pair has had 3 rated duels today",
    },
    waitingForBoth: "Waiting for both throws.",
    throwNow: "Your throw.",
    hasThrown: (name: string) => `${name} has thrown.`,
    /** A label and a time, on one line of a phone. */
    timeEnds: (name: string, when: string) => `Deadline for ${name}: ${when}`,
    /** While no clock runs. */
    lapses: (when: string) => `Lapses: ${when}`,
    /** A new message, to a player who has been away. */
    call: (mentions: string, when: string) => `${mentions}, it's your throw. Deadline: ${when}`,
    /** Over all their duels. */
    seriesLead: (name: string, figures: string) => `${name} leads ${figures}`,
    seriesLevel: (figures: string) => `Level at ${figures}`,
    finished: (mentions: string) => `${mentions}, your duel is over.`,
    reminder: (mentions: string, when: string) =>
      `${mentions}, a reminder: it's your throw. Deadline: ${when}`,
    elsewhere: (channelId: string) =>
      `Your duel is being played in <#${channelId}>. Go there to play it.`,
  },
  slow: {
    name: "Slow",
    list: "Slow duels",
    sealed: (name: string, count: number) => `${name} has sealed ${count}`,
    noneSealed: "None sealed",
    turn: (name: string) => `${name} to throw.`,
    maySeal: (name: string, count: number) => `${name} may seal ${count} more.`,
    /** Follows `maySeal`. Together they fill two lines of a phone. */
    staysSealed: "Each throw is sealed until it is played.",
    /** Under a call in the first round. */
    nowSlow: "This is now a slow duel: you take turns, and are called to each.",
    restored:
      "I was restored from a backup, so the score may have gone back, and any sealed throws were dropped.",
    /** These two are also on copies of the board that have no buttons. */
    sealUpTo: (most: number) =>
      `Each throw is sealed, up to ${most} ahead. Then your rival is called.`,
    meetThenSeal: (most: number) =>
      `Throw once for each sealed throw. Then seal up to ${most} of your own.`,
    whileAway: (name: string) => `While ${name} was away:`,
    latest: "Latest rounds:",
    deadline: (when: string) => `Deadline: ${when}`,
    yourTurn: "your turn",
    theirTurn: "their turn",
    won: "you won",
    lost: "you lost",
    undecided: "nobody won",
    staleButton: "That button was out of date, so nothing was thrown.",
    inSolo: "Your match against the computer",
    inLive: (name: string) => `Your live duel with ${name}`,
    inSlow: (name: string) => `Your slow duel with ${name}`,
  },
  career: {
    tally: ({ win, loss, draw }: Tally) =>
      `${number(win)} won, ${number(loss)} lost${draw > 0 ? `, ${number(draw)} drawn` : ""}`,
    record: "All time",
    duelRecord: (tally: string) => `Duels: ${tally}`,
    soloRecord: (level: string, tally: string) => `${level} computer: ${tally}`,
    noRecord: "No finished matches yet.",
    streak: (current: number, best: number) =>
      `Wins in a row: ${number(current)} (best ${number(best)})`,
    scope: "Every server and season, rated or not.",
  },
  move: {
    which: (move: string) => `Which game is ${move} for?`,
    over: "That match is over, so that throw was not played.",
  },
  resign: {
    which: "Which match do you want to give up?",
    ask: "Resign this match? It will count as a loss.",
    askUnplayed: "Call this match off? No round has been played, so nothing is recorded.",
    done: "You resigned.",
    doneUnplayed: "Called off. Nothing was recorded.",
  },
  alreadyPlaying: {
    /** `terms` are a format and a level. */
    ask: (terms: string) =>
      `You already have a match against the computer. Resume it, or resign it, which counts as a loss, and start this one: **${terms}**?`,
    resume: "Resume",
    restart: "Resign and start anew",
    movedOn: "The match has moved on since I asked, so nothing was changed.",
    started: "Your new match has begun: its board is just above.",
  },
  score: {
    live: "`/rps play` brings the board down here.",
    watching: "This match is live.",
    chances: "Chance of winning",
    none: "There is no match to show here.",
    last: "No match is live. This is the last result.",
  },
  record: {
    sealed:
      "The computer's seed is sealed until the match ends. Keep this commitment, and press **Match record** again then to check it.",
    revealed: (file: string) =>
      `Here is the match, with the seed that fixed the computer's throws. To check it, run \`npm run verify -- ${file}\` in a copy of Rochambeau's source code.`,
    commitment: "Commitment to the computer's seed (SHA-256)",
    seed: "The seed",
    memory: "Its memory of you (hashed as seed:memory)",
  },
  commands: {
    play: {
      about: "Start a match, challenge someone, or bring your board back",
      opponent: "Whom to challenge. Leave it out to play the computer",
      level: "How the computer plays",
      rated: "Whether the duel counts for the standings (it does by default)",
      stakes: "What the duel is for, such as: loser buys lunch",
      format: "How long to play",
      private: "Show the board to you alone",
    },
    move: { about: "Throw in your match", choice: "Your throw" },
    score: {
      about: "Show the live score, or the last result",
      player: "Whose score. Yours by default",
    },
    resign: { about: "Give up your match" },
    /** In the menu on a member. 32 characters at most. */
    challenge: "Challenge to RPS",
  },
  refusals: {
    "no-match": "You have no match in progress. Start one with `/rps play`.",
    "old-question":
      "That question has been answered or is out of date, so this click threw nothing.",
    "never-played": "There is no match to show yet. Start one with `/rps play`.",
    "not-your-match": "This is someone else's match. Start your own with `/rps play`.",
    "match-gone": "This match is no longer stored. Start a new one with `/rps play`.",
    "no-record": "Only a match against the computer has a record. Start one with `/rps play`.",
    "own-record": "This record holds every throw of the match, so only its player can have it.",
    "match-over": "That match is already over. Start a new one with `/rps play`.",
    "nothing-to-show": "That member has not played yet. Challenge them with `/rps play`.",
    "in-duel":
      "You are already in a duel. Where it is being played, `/rps play` brings back its board and `/rps resign` gives it up.",
    "nobody-here": "Nobody else could see a board here. Try a server or a group chat.",
    "rival-cannot-see":
      "That member could not see the board here. Challenge them in a channel you share.",
    "solo-option":
      "`level` and `private` are for matches against the computer. A duel is public: leave them out.",
    "duel-option": "`stakes` and `rated` are for duels. Add an `opponent`, or use `/rps open`.",
    "already-thrown": (move: string) =>
      `You have already thrown ${move} in this round, and that throw stands.`,
    "terms-fixed":
      "The first throw has been made, so the length and level are fixed. `/rps play` with other options starts anew.",
    "far-ahead": (ahead: number, rival: string) =>
      `You are ${ahead} throws ahead, which is the most. ${rival} throws next.`,
    "old-board": "This board has been replaced. Use the newer one, which `/rps play` brings back.",
    "not-offered": "That is not one of the choices. Pick from the menu.",
  },
};
