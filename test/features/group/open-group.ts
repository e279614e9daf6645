import { openClub } from "../../support/club.ts";

export const LABELS = { r: "Rock", p: "Paper", s: "Scissors" };

/** A club with a group that Ann has posted, and `size` members who might play in it. */
export async function openGroup(size, { stakes, place, before, ...options } = {}) {
  const club = await openClub(options);
  const more = Array.from({ length: size - 2 }, (_, at) => club.member(`P${at + 3}`));
  const players = [club.ann, club.bob, ...more];
  await before?.(club);
  const where = place?.(club, players) ?? club.channel;
  const board = (await club.rps(club.ann, "group", stakes ? { stakes } : {}, where)).message;
  return {
    ...club,
    players,
    where,
    board,
    reveal: () => club.click(club.ann, board, "Reveal"),
    /** A letter for each player: "r", "p", "s", or "-" for no throw. */
    async throws(letters) {
      for (const [at, letter] of [...letters].entries())
        if (letter !== "-") await club.click(players[at], board, LABELS[letter]);
    },
  };
}

const linesOn = (board) => board.embeds.flatMap(({ description }) => description.split("\n"));

/** The board's places without their markup, such as "2-3 ✋ Ann, Bob". */
export const placesOn = (board) =>
  linesOn(board)
    .filter((line) => line.startsWith("`"))
    .map((line) => line.replace(/[`*]/g, "").replace(/ +/g, " ").trim());

/** The small print under each of those places. */
export const reasonsOn = (board) =>
  linesOn(board)
    .filter((_, at, lines) => lines[at - 1]?.startsWith("`"))
    .map((line) => line.replace("-# ", ""));
