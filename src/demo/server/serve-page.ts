import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Feed } from "./feed.ts";
import { admittedUrl, Refused, SAFE_HEADERS } from "./guard.ts";
import { pageFiles } from "./page-files.ts";
import type { PracticeServer } from "./practice-server.ts";
import { memberAt, route } from "./routes.ts";

/** Serves a practice server to browsers on this machine. Port 0 takes a free one. */
export async function servePage(server: PracticeServer, port: number) {
  const files = await pageFiles();
  const feed = new Feed(server);

  const http = createServer(async (request, response) => {
    try {
      const { headers, body } = await route(server, files, request);
      response.writeHead(200, { ...SAFE_HEADERS, ...headers }).end(body);
      if (request.method === "POST") feed.refresh();
    } catch (error) {
      const { status, message } =
        error instanceof Refused ? error : new Refused(500, `The demo failed: ${error}`);
      const headers = { "content-type": "text/plain; charset=utf-8", connection: "close" };
      response.writeHead(status, { ...SAFE_HEADERS, ...headers }).end(message);
    }
  });
  http.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    try {
      feed.join(memberAt(server, admittedUrl(request)), request, socket, head);
    } catch {
      socket.end("HTTP/1.1 403 Forbidden\r\nconnection: close\r\n\r\n");
    }
  });

  await once(http.listen({ host: "127.0.0.1", port }), "listening");
  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    async close() {
      feed.close();
      const closed = new Promise((resolve) => http.close(resolve));
      http.closeAllConnections();
      await closed;
    },
  };
}
