import { openArena } from "./arena.ts";
import { isCall, isOver } from "./messages.ts";

/** A lobby opened by the arena's manager, which `players` have joined in order. */
export async function openLobby(arena, players, options = {}) {
  const { mod, channel, rps, click, point } = arena;
  const bracket = (await rps(mod, "tournament", options)).message;
  for (const player of players) await click(player, bracket, "Join");

  /** Both press Ready. Returns the pairing's board. */
  const meet = async (first, second) => {
    await click(first, bracket, "Ready");
    return (await click(second, bracket, "Ready")).message;
  };
  return {
    bracket,
    meet,
    start: () => click(mod, bracket, "Start"),
    calls: () => channel.messages.filter(isCall),
    async win(winner, loser) {
      const board = await meet(winner, loser);
      while (!isOver(board)) await point(board, winner, loser);
    },
  };
}

/** An arena in which Ann, the top seed, is due to meet Bob in the final. */
export async function openFinal(options = {}) {
  const arena = await openArena();
  const lobby = await openLobby(arena, [arena.ann, arena.bob], options);
  await lobby.start();
  return { ...arena, ...lobby };
}
