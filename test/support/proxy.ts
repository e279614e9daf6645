import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { ProxyAgent } from "undici";
import { onTestFinished } from "vitest";

/** An HTTP proxy that tunnels to the fake Discord. Its `api` is an address that answers only through it. */
export async function openProxy(discord) {
  const { hostname, port } = new URL(discord.apiUrl);
  const direct = [];
  const server = createServer((request, response) => {
    direct.push(request.url);
    response.writeHead(403).end();
  });
  server.on("connect", (_, near) => {
    const far = connect(Number(port), hostname, () => near.write("HTTP/1.1 200 OK\r\n\r\n"));
    near.on("error", () => far.destroy()).pipe(far);
    far.on("error", () => near.destroy()).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const agent = new ProxyAgent(origin);
  onTestFinished(async () => {
    await agent.destroy();
    server.close();
  });
  return { agent, api: `${origin}/api`, direct };
}
