import { MINUTE } from "../../src/runtime/clock.ts";
import { openClub } from "./club.ts";
import { publicMessages } from "./messages.ts";

const LABELS = { r: "Rock", p: "Paper", s: "Scissors" };

/** Ann has challenged Bob, sealed `ahead` and gone, and he has accepted ten minutes later. */
export async function openSlow({
  ahead = "",
  terms = {},
  place,
  open = openClub,
  ...options
} = {}) {
  const club = await open(options);
  const { ann, bob, click, play, wait } = club;
  const where = place?.(club) ?? club.channel;
  const challenge = await play(ann, { opponent: bob, ...terms }, where);
  const row = ahead && (await click(ann, challenge, "Throw ahead")).message;
  for (const letter of ahead) await click(ann, row, LABELS[letter]);
  await wait(10 * MINUTE);
  await click(bob, challenge, "Accept");

  const board = () => publicMessages(where).findLast(({ embeds }) => embeds.length > 0);
  const pings = [];
  club.discord.on("messageCreate", ({ pinged }) => pings.push(...pinged));
  return {
    ...club,
    where,
    challenge,
    board,
    /** Since the Accept. */
    pings,
    /** A letter for each: "r", "p" or "s". */
    async throws(user, letters) {
      for (const letter of letters) await click(user, board(), LABELS[letter]);
    },
  };
}
