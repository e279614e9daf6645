import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";

/** Bodies are latin1, a character to a byte, which costs least to search and to send back. */
export interface SunkRequest {
  readonly method: string;
  readonly path: string;
  readonly body: string;
}

export type Respond = (status: number, json?: string) => void;

const END_OF_HEAD = "\r\n\r\n";
const LAST_CHUNK = "\r\n0\r\n\r\n";

/** Where the body that starts at `from` ends, or -1 if it has yet to arrive. Only files are chunked. */
function endOfBody(head: string, unread: string, from: number): number {
  const length = /^content-length: (\d+)/im.exec(head)?.[1];
  if (length) return from + Number(length) <= unread.length ? from + Number(length) : -1;
  if (!/^transfer-encoding: chunked/im.test(head)) return from;
  return unread.endsWith(LAST_CHUNK) ? unread.length : -1;
}

/** As little of HTTP/1.1 as a bot needs, since Node's own server costs half as much as a bot does. */
export function serveRequests(
  socket: Socket,
  handle: (request: SunkRequest, respond: Respond) => void,
): void {
  const respond: Respond = (status, json) => {
    const type = json ? `content-type: application/json\r\ncontent-length: ${json.length}\r\n` : "";
    const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nkeep-alive: timeout=120\r\n${type}`;
    socket.write(`${head}\r\n${json ?? ""}`, "latin1");
  };
  let unread = "";
  socket.on("error", () => socket.destroy());
  socket.on("data", (bytes) => {
    unread += bytes.toString("latin1");
    const headLength = unread.indexOf(END_OF_HEAD);
    if (headLength < 0) return;
    const [head, from] = [unread.slice(0, headLength), headLength + END_OF_HEAD.length];
    const to = endOfBody(head, unread, from);
    if (to < 0) return;
    const [method = "", path = ""] = head.split(" ", 2);
    const body = unread.slice(from, to);
    unread = unread.slice(to);
    handle({ method, path, body }, respond);
  });
}
