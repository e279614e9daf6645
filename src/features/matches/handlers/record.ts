import { privately } from "../../../discord/reply.ts";
import { type Proof, proofOf } from "../../../game/match/proof.ts";
import { recordAction } from "../buttons.ts";
import { matches } from "../match.ts";
import { refuse, texts } from "../texts/index.ts";

/** A round to a line: readable, and under `verify`'s 1 MB at 5,000 rounds even as UTF-16. */
function layOut({ rounds, ...head }: Proof): string {
  const lines = rounds.map((round) => `\n    ${JSON.stringify(round)}`).join(",");
  return `${JSON.stringify({ ...head, rounds: [] }, null, 2).replace("[]", `[${lines}\n  ]`)}\n`;
}

/** Open to anyone who can see the board: the record names nobody. */
export const onRecord = recordAction.handledBy(async ({ tx, t }, { match: id }) => {
  const match = await tx.get(matches, id);
  if (!match) return refuse("match-gone");
  if (match.kind !== "solo" || !match.result) return refuse("no-record");

  const name = `match-${id}.json`;
  const data = Buffer.from(layOut(proofOf(match, match.computer, match.result)));
  return privately({
    content: texts(t).record(name),
    files: [{ name, data }],
  });
});
