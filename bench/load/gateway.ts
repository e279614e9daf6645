import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { GatewayIntentBits, GatewayOpcodes as Op } from "discord.js";
import { type WebSocket, WebSocketServer } from "ws";
import type { FakeDiscord } from "../../src/fake-discord/index.ts";
import { guildJson, userJson } from "../../src/fake-discord/payloads.ts";
import { latin1 } from "./payloads.ts";

/** A gateway for one session, which sends ready-made frames, and those of one tick in one write. */
export async function openGateway(discord: FakeDiscord) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const url = `ws://127.0.0.1:${(server.address() as AddressInfo).port}`;
  let line: { readonly frames: WebSocket; readonly socket: Socket } | undefined;
  let sequence = 0;

  function dispatch(event: string, json: string): void {
    if (!line) throw new Error("The bot is not on the gateway.");
    const { frames, socket } = line;
    if (socket.writableCorked === 0) {
      socket.cork();
      setImmediate(() => socket.uncork());
    }
    sequence += 1;
    const frame = `{"op":${Op.Dispatch},"t":"${event}","s":${sequence},"d":${json}}`;
    frames.send(Buffer.from(frame, "latin1"), { binary: false });
  }

  function identify(intents: number): void {
    const { bot, applicationId } = discord;
    const guilds = [...discord.guilds.values()];
    const ready = {
      user: userJson(bot),
      application: { id: applicationId, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: "bench",
      resume_gateway_url: url,
    };
    dispatch("READY", latin1(ready));
    if (!(intents & GatewayIntentBits.Guilds)) return;
    for (const guild of guilds) dispatch("GUILD_CREATE", latin1(guildJson(guild, bot)));
  }

  server.on("connection", (frames, { socket }) => {
    line = { frames, socket };
    frames.on("error", () => frames.terminate());
    frames.on("message", (text) => {
      const { op, d } = JSON.parse(String(text));
      if (op === Op.Heartbeat) frames.send(JSON.stringify({ op: Op.HeartbeatAck }));
      else if (op === Op.Identify) identify(d.intents);
    });
    frames.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  });
  return { url, dispatch, close: () => server.close() };
}
