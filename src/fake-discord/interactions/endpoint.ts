import { type KeyObject, sign } from "node:crypto";

/** The request by which Discord brings a body to an interactions endpoint. */
export function signedRequest(body: string, key: KeyObject, now: number): RequestInit {
  const timestamp = String(Math.floor(now / 1000));
  const signature = sign(null, Buffer.from(timestamp + body), key).toString("hex");
  return {
    method: "POST",
    body,
    headers: {
      "content-type": "application/json",
      "x-signature-ed25519": signature,
      "x-signature-timestamp": timestamp,
    },
  };
}
