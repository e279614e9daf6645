import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";

export const CHALLENGE_HEADER = "x-rochambeau-challenge";
export const ANSWER_HEADER = "x-rochambeau-answer";

/** `role` keeps a challenge that is echoed back from passing as its answer. */
function sign(token: string, role: "challenge" | "answer", nonce: string): string {
  return createHmac("sha256", token).update(`rochambeau probe ${role} ${nonce}`).digest("hex");
}

/** A question that only a holder of the bot's token can ask or answer, good for one use. */
export function newChallenge(token: string): { challenge: string; answer: string } {
  const nonce = randomBytes(16).toString("hex");
  return {
    challenge: `${nonce}.${sign(token, "challenge", nonce)}`,
    answer: sign(token, "answer", nonce),
  };
}

/** Null unless a copy of this bot asked. */
export function answerTo(challenge: string, token: string): string | null {
  const [, nonce, signature] = /^([0-9a-f]{32})\.([0-9a-f]{64})$/.exec(challenge) ?? [];
  if (!nonce || !signature) return null;
  const ours = timingSafeEqual(
    Buffer.from(signature),
    Buffer.from(sign(token, "challenge", nonce)),
  );
  return ours ? sign(token, "answer", nonce) : null;
}
