import { CLASSIC_MATCH } from "../../../src/features/matches/solo.ts";
import { LABELS, openClub } from "../../support/club.ts";
import { isOver, matchIdOf, textOf } from "../../support/messages.ts";

export const HARD_GAME = { level: "hard", format: "game" };

const MOVE_BY_LETTER = { r: "rock", p: "paper", s: "scissors" };

/** Adds to a club the ways in which a player feeds their history, and looks at it. */
export function withHabits(club) {
  const { store, click, play, rps, privacy } = club;
  const fileIn = ({ message }) => JSON.parse(message.attachments[0].bytes);
  return {
    ...club,
    /** A match against the computer, with a throw for each letter, resigned if it outlasts them. */
    async feed(user, letters, terms = {}) {
      const board = await play(user, { ...CLASSIC_MATCH, ...terms });
      for (const letter of letters) await click(user, board, LABELS[MOVE_BY_LETTER[letter]]);
      if (!isOver(board)) await click(user, (await rps(user, "resign")).message, "Confirm");
      return board;
    },
    computerOf: (board) => store.get(`match:${matchIdOf(board)}`).computer,
    recordOf: async (user, board) => fileIn(await click(user, board, "Match record")),
    exportOf: async (user) => fileIn(await privacy(user, "Export")),
    statsOf: async (user, options) => textOf(await rps(user, "stats", options)),
  };
}

export const openHabits = async (options) => withHabits(await openClub(options));
