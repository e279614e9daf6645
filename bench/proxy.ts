import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Stands between a bot and a Redis on loopback, to put them apart and to count round trips. */
export async function openProxy(redisPort: number) {
  const sockets = new Set<Socket>();

  function relay(from: Socket, to: Socket, passed = () => {}): void {
    sockets.add(from.setNoDelay());
    const later = (act: () => void) =>
      proxy.oneWayMs > 0 ? setTimeout(act, proxy.oneWayMs) : act();
    // Oldest first, or bytes would overtake those still held when the delay is lifted.
    const held: Buffer[] = [];
    from.on("data", (bytes: Buffer) => {
      held.push(bytes);
      later(() => {
        passed();
        to.write(held.shift() ?? "");
      });
    });
    from.on("error", () => from.destroy()).on("close", () => to.destroy());
  }

  const server = createServer((bot) => {
    const redis = connect(redisPort, "127.0.0.1");
    // Whatever is sent before the next answer comes back travels together.
    let awaited = false;
    bot.on("data", () => {
      if (!awaited) proxy.roundTrips += 1;
      awaited = true;
    });
    relay(bot, redis);
    relay(redis, bot, () => {
      awaited = false;
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const proxy = {
    url: `redis://127.0.0.1:${(server.address() as AddressInfo).port}`,
    oneWayMs: 0,
    roundTrips: 0,
    close(): void {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return proxy;
}
