import { refuse } from "../../../discord/refusal.ts";
import { privately } from "../../../discord/reply.ts";
import { commitmentTo, type Proof, proofOf } from "../../../game/match/proof.ts";
import { sessions } from "../../players/session.ts";
import { recordAction } from "../buttons.ts";
import { matches } from "../match.ts";

/** A round to a line: readable, and under `verify`'s 1 MB at 5,000 rounds even as UTF-16. */
function layOut({ rounds, ...head }: Proof): string {
  const lines = rounds.map((round) => `\n    ${JSON.stringify(round)}`).join(",");
  return `${JSON.stringify({ ...head, rounds: [] }, null, 2).replace("[]", `[${lines}\n  ]`)}\n`;
}

const hexField = (name: string, digits: string) => ({ name, value: `\`${digits}\`` });

/**
 * The record is its player's alone: it shows their habits, also in rounds played in private. A live match
 * gives its whole commitment, since one that is first seen beside the seed proves nothing.
 */
export const onRecord = recordAction.handledBy(async ({ tx, t, interaction }, { match: id }) => {
  const match = await tx.get(matches, id);
  if (!match) return refuse("matches", "match-gone");
  if (match.kind !== "solo") return refuse("matches", "no-record");

  const words = t.matches.record;
  const { computer, result } = match;
  const commitment = hexField(words.commitment, commitmentTo(computer));
  if (!result) return privately({ content: words.sealed, embeds: [{ fields: [commitment] }] });
  const asker = await tx.get(sessions, interaction.person.id);
  if (asker?.player !== match.players[0]) return refuse("matches", "own-record");

  const name = `match-${id}.json`;
  const memory = computer.memory ? [hexField(words.memory, computer.memory)] : [];
  return privately({
    content: words.revealed({ file: name }),
    embeds: [{ fields: [commitment, hexField(words.seed, computer.seed), ...memory] }],
    files: [{ name, data: Buffer.from(layOut(proofOf(match, computer, result))) }],
  });
});
