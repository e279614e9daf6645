import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { SetupError } from "../../runtime/setup-error.ts";

export interface Address {
  /** Null for every interface. */
  readonly host: string | null;
  /** 0 for any free one. */
  readonly port: number;
}

export interface Listener {
  readonly port: number;
  /** Lets the requests in flight finish. */
  close(): Promise<void>;
}

/** Explains a failure to listen, naming the setting that chose the port. */
export function listenFailure(error: unknown, port: number, setting: string): unknown {
  const code = error instanceof Error && "code" in error && error.code;
  if (code === "EADDRNOTAVAIL" || code === "EAFNOSUPPORT" || code === "EINVAL") {
    return new SetupError(
      "LISTEN_ADDRESS is not an address of this machine. Change it, or leave it empty for all.",
    );
  }
  if (code !== "EADDRINUSE" && code !== "EACCES") return error;
  const cause = code === "EACCES" ? "is not open to this user" : "is in use";
  return new SetupError(
    `Port ${port} ${cause}. Set ${setting} to another, or to 0 for any free one, in the environment or .env.`,
  );
}

/** Longer than any request can take to be answered. */
const GRACE_MS = 4000;

const TIMEOUTS = {
  // To arrive, headers and body. Discord has given up on its own by then.
  requestTimeout: 4000,
  connectionsCheckingInterval: 1000,
  // Idle connections outlast a load balancer's usual 60 s, so that it is never the one cut off.
  keepAliveTimeout: 75_000,
};

export async function listen(
  { host, port }: Address,
  setting: string,
  serve: RequestListener,
): Promise<Listener> {
  const server = createServer(TIMEOUTS, serve);
  await once(server.listen({ host: host ?? undefined, port, backlog: 4096 }), "listening").catch(
    (error: unknown) => {
      throw listenFailure(error, port, setting);
    },
  );
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = once(server.close(), "close");
      const idle = setInterval(() => server.closeIdleConnections(), 20);
      const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await closed;
      clearInterval(idle);
      clearTimeout(cutOff);
    },
  };
}
