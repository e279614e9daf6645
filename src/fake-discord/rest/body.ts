import type { IncomingMessage } from "node:http";
import getRawBody from "raw-body";
import type { Upload } from "../limits/message.ts";
import { refusal } from "../refusal.ts";

const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

export async function readBody(
  incoming: IncomingMessage,
): Promise<{ body: unknown; files: Upload[] }> {
  const bytes = await getRawBody(incoming, { limit: MAX_REQUEST_BYTES }).catch(() => {
    incoming.resume();
    throw refusal("tooLarge");
  });
  const type = incoming.headers["content-type"] ?? "";
  if (!type.startsWith("multipart/form-data"))
    return { body: parseJson(bytes.toString()), files: [] };

  const form = await new Response(bytes, { headers: { "content-type": type } })
    .formData()
    .catch(() => {
      throw refusal("invalidBody");
    });
  const files: Upload[] = [];
  for (const [field, part] of form) {
    if (typeof part === "string") continue;
    files.push({
      slot: /\d+/.exec(field)?.[0] ?? field,
      filename: part.name,
      contentType: part.type || "application/octet-stream",
      bytes: Buffer.from(await part.arrayBuffer()),
    });
  }
  return { body: parseJson(String(form.get("payload_json") ?? "")), files };
}

function parseJson(text: string): unknown {
  try {
    return text === "" ? undefined : JSON.parse(text);
  } catch {
    throw refusal("invalidJson");
  }
}
