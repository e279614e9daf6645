import type { IncomingMessage } from "node:http";
import { extname } from "node:path";
import type { User } from "../../fake-discord/world/user.ts";
import { admittedUrl, Refused, readJson } from "./guard.ts";
import type { PageFiles } from "./page-files.ts";
import { complete, perform } from "./perform.ts";
import { memberNamed, type PracticeServer } from "./practice-server.ts";
import { act, type Outcome, unfinished } from "./protocol.ts";
import { viewFor } from "./view.ts";

const TYPES: Partial<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

interface Reply {
  headers: Record<string, string>;
  body: string | Uint8Array;
}

const json = (value: unknown): Reply => ({
  headers: { "content-type": "application/json" },
  body: JSON.stringify(value),
});

export function memberAt(server: PracticeServer, url: URL): User {
  const user = memberNamed(server, url.searchParams.get("member"));
  if (user) return user;
  const names = server.members.map(({ name }) => name).join(", ");
  throw new Refused(404, `There is no such member. After ?member= put one of: ${names}.`);
}

export async function route(
  server: PracticeServer,
  files: PageFiles,
  request: IncomingMessage,
): Promise<Reply> {
  const url = admittedUrl(request);
  const user = memberAt(server, url);
  if (request.method === "POST" && url.pathname === "/act") {
    return json(await outcomeOf(server, user, await readJson(request)));
  }
  if (request.method === "POST" && url.pathname === "/complete") {
    const asked = unfinished.safeParse(await readJson(request));
    if (!asked.success) throw new Refused(400, "That is not a channel and a line.");
    return json(await complete(server, user, asked.data));
  }
  if (request.method !== "GET" && request.method !== "HEAD") {
    throw new Refused(405, "That method is not allowed here.");
  }

  const name = url.pathname.slice(1) || "index.html";
  const body = files.get(name);
  if (body) return { headers: { "content-type": TYPES[extname(name)] ?? "text/plain" }, body };

  const [folder, messageId = "", fileId] = name.split("/");
  const file = server.discord.message(messageId)?.attachments.find(({ id }) => id === fileId);
  if (folder !== "attachments" || !file) throw new Refused(404, "There is nothing here.");
  // Always a download, so that no file of the bot's can run as a page.
  const headers = { "content-type": file.contentType, "content-disposition": "attachment" };
  return { headers, body: file.bytes };
}

async function outcomeOf(server: PracticeServer, user: User, body: unknown): Promise<Outcome> {
  const asked = act.safeParse(body);
  if (!asked.success) {
    const faults = asked.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
    throw new Refused(400, `That is not an action. ${faults.join("; ")}`);
  }
  const outcome = await perform(server, user, asked.data).then(
    (reply) => ({ problem: null, reply: reply?.id ?? null }),
    (error: Error) => ({ problem: error.message, reply: null }),
  );
  return { ...outcome, view: viewFor(server, user) };
}
