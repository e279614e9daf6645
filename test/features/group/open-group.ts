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

/** Each place without its markup, such as "2-3 ✊✋ Ann, Bob", and then the reasons under it. */
export function pathsOn(board) {
  const paths = [];
  for (const line of linesOn(board)) {
    if (line.startsWith("`")) paths.push([line.replace(/[`*]/g, "").replace(/ +/g, " ").trim()]);
    else if (/^-# (Round|Settled)/.test(line)) paths.at(-1).push(line.slice(3));
  }
  return paths;
}

/** The places with only the latest hands, such as "2-3 ✋ Ann, Bob". */
export const placesOn = (board) =>
  pathsOn(board).map(([place]) => place.replace(/(✊|✋|✌️)+(?=✊|✋|✌️|💤)/g, ""));

/** The latest reason for each of them. */
export const reasonsOn = (board) => pathsOn(board).map((path) => path.at(-1));
