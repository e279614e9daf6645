import type { PracticeServer } from "../src/demo/server/practice-server.ts";
import { messageView, viewFor } from "../src/demo/server/view.ts";
import type { Message, User } from "../src/fake-discord/index.ts";
import type { Shot } from "./shot.ts";

/** What the demo's page needs to draw one message, with no server behind it. */
export function photograph(
  server: PracticeServer,
  viewer: User,
  message: Message,
): Pick<Shot, "view" | "message"> {
  const view = viewFor(server, viewer);
  const channels = view.channels.map((channel) => ({
    ...channel,
    commands: [],
    apps: [],
    messages: [],
  }));
  return {
    view: { ...view, channels, locales: [] },
    message: messageView(
      server,
      viewer,
      message,
      ({ contentType, bytes }) => `data:${contentType};base64,${bytes.toString("base64")}`,
    ),
  };
}
