import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { decodeBuffer } from "encoding-sniffer";
import {
  type Flaw,
  firstFlaw,
  PROOF_KIND,
  PROOF_VERSION,
  type Proof,
  proofSchema,
} from "../../game/match/proof.ts";
import { SetupError } from "../../runtime/setup-error.ts";

const MOST_BYTES = 1_000_000;

async function readText(path: string): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: MOST_BYTES })).catch((error: Error) => {
    throw new SetupError(`The file cannot be read (${error.message}).`);
  });
  if (bytes.length > MOST_BYTES)
    throw new SetupError("The file is over 1 MB, and no match record is.");
  return decodeBuffer(bytes, { defaultEncoding: "utf8", maxBytes: 3 }).trim();
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text === "") throw new SetupError("The file is empty. Download the record again.");
    const cause = text.startsWith("{")
      ? "it has been cut short, edited or not saved as UTF-8"
      : "it is not a match record in UTF-8";
    throw new SetupError(`The file is not valid JSON: ${cause}. Download the record again.`);
  }
}

function readProof(json: unknown): Proof {
  const { kind, version }: { kind?: unknown; version?: unknown } = Object(json);
  if (kind !== PROOF_KIND) {
    throw new SetupError(
      "This is not a Rochambeau match record. Get one from the Match record button on a finished board.",
    );
  }
  if (typeof version === "number" && version > PROOF_VERSION) {
    throw new SetupError(
      `This record has version ${version}, from a later release. Upgrade Rochambeau.`,
    );
  }
  const parsed = proofSchema.safeParse(json);
  if (parsed.success) return parsed.data;

  const [field, index] = parsed.error.issues[0]?.path ?? [];
  const place =
    field === "rounds" && typeof index === "number" ? `round ${index + 1}` : `"${String(field)}"`;
  throw new SetupError(`The record has been edited: ${place} is missing or not valid.`);
}

function describe(found: Flaw, { opponent, rounds, memory }: Proof): string {
  switch (found.flaw) {
    case "opponent":
      return `This release has no version ${opponent.version} of the ${opponent.level} level. Upgrade Rochambeau.`;
    case "memory":
      return `The record has a memory, and version ${opponent.version} of the ${opponent.level} level has none.`;
    case "commitment":
      return memory
        ? "The seed and the memory do not match the commitment."
        : "The seed does not match the commitment.";
    case "throw":
      return `Round ${found.round} differs: the seed makes the computer throw ${found.expected}, and the record says ${rounds[found.round - 1]?.computer}.`;
    case "round-winner":
      return `Round ${found.round} differs: its throws do not give the winner that is recorded.`;
    case "after-the-end":
      return `Round ${found.round} comes after the end of the match.`;
    case "score":
      return `The score differs: the rounds make it ${found.expected}.`;
    case "ending":
      return "The winner or the ending does not follow from the rounds.";
  }
}

/** `rochambeau verify FILE`. */
export async function verify(path: string): Promise<void> {
  const proof = readProof(parseJson(await readText(path)));
  const flaw = firstFlaw(proof);
  if (flaw) throw new SetupError(`Not verified. ${describe(flaw, proof)}`);

  const { commitment, opponent, rounds, score, winner, ending, memory } = proof;
  const sealed = memory ? "the seed and the memory" : "the seed";
  const caveat = memory
    ? "\nIt proves that the memory was fixed before play, and not that it holds your own earlier rounds."
    : "";
  console.log(`Verified: the computer's throws follow from ${sealed}, which the commitment fixes.
  Commitment  ${commitment}
  Computer    ${opponent.level}, version ${opponent.version}
  Memory      ${memory ? `${memory.length} of the player's earlier rounds` : "none"}
  Rounds      ${rounds.length}
  Score       ${score} (${ending}, winner: ${winner ?? "none"})
If the commitment begins with the 16 digits that the board showed during the match, the computer did not peek.
This does not prove who played, what the player threw, or who won: anyone can rewrite those in the file.${caveat}`);
}
