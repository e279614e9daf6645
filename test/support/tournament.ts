import { openClub } from "./club.ts";
import { isCall, isOver } from "./messages.ts";

/** A lobby opened by the club's manager, which `players` have joined in order. */
export async function openLobby(club, players, options = {}) {
  const { mod, channel, rps, click, point } = club;
  const bracket = (await rps(mod, "tournament", options)).message;
  for (const player of players) await click(player, bracket, "Join");

  const calls = [];
  club.discord.on("messageCreate", (message) => {
    if (message.channel === channel && isCall(message)) calls.push(message);
  });

  /** Both press Ready. Returns the pairing's board. */
  const meet = async (first, second) => {
    await click(first, bracket, "Ready");
    return (await click(second, bracket, "Ready")).message;
  };
  return {
    bracket,
    meet,
    start: () => click(mod, bracket, "Start"),
    /** All that have been posted in the channel, though most are soon deleted. */
    calls: () => calls,
    async win(winner, loser) {
      const board = await meet(winner, loser);
      while (!isOver(board)) await point(board, winner, loser);
    },
  };
}

/** A club in which Ann, the top seed, is due to meet Bob in the final. */
export async function openFinal(options = {}) {
  const club = await openClub();
  const lobby = await openLobby(club, [club.ann, club.bob], options);
  await lobby.start();
  return { ...club, ...lobby };
}
