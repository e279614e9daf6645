import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { User } from "../../fake-discord/world/user.ts";
import type { PracticeServer } from "./practice-server.ts";
import { viewFor } from "./view.ts";

const CHANGES = [
  "messageCreate",
  "messageUpdate",
  "messageDelete",
  "commandsChange",
  "rolesChange",
] as const;

/** Sends each tab its member's view. Event streams would use up a browser's six connections. */
export class Feed {
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 128 });
  readonly #tabs = new Map<WebSocket, User>();
  readonly #server: PracticeServer;
  #due: NodeJS.Immediate | undefined;

  constructor(server: PracticeServer) {
    this.#server = server;
    for (const change of CHANGES) server.discord.on(change, () => this.refresh());
  }

  join(user: User, request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.#sockets.handleUpgrade(request, socket, head, (tab) => {
      this.#tabs.set(tab, user);
      tab.on("close", () => this.#tabs.delete(tab));
      tab.on("error", () => tab.terminate());
      this.refresh();
    });
  }

  refresh(): void {
    this.#due ??= setImmediate(() => {
      this.#due = undefined;
      for (const [tab, user] of this.#tabs) tab.send(JSON.stringify(viewFor(this.#server, user)));
    });
  }

  close(): void {
    for (const tab of this.#tabs.keys()) tab.terminate();
  }
}
