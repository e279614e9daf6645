import { openArena } from "../../support/arena.ts";

export const LABELS = { r: "Rock", p: "Paper", s: "Scissors" };

/** An arena with a group that Ann has posted, and `size` members who might play in it. */
export async function openGroup(size, { stakes, place, before, ...options } = {}) {
  const arena = await openArena(options);
  const more = Array.from({ length: size - 2 }, (_, at) => arena.member(`P${at + 3}`));
  const players = [arena.ann, arena.bob, ...more];
  await before?.(arena);
  const where = place?.(arena, players) ?? arena.channel;
  const board = (await arena.rps(arena.ann, "group", stakes ? { stakes } : {}, where)).message;
  return {
    ...arena,
    players,
    where,
    board,
    reveal: () => arena.click(arena.ann, board, "Reveal"),
    /** A letter for each player: "r", "p", "s", or "-" for no throw. */
    async throws(letters) {
      for (const [at, letter] of [...letters].entries())
        if (letter !== "-") await arena.click(players[at], board, LABELS[letter]);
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
