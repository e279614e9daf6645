import { once } from "node:events";
import { WebSocket } from "ws";

/** A member who speaks to the demo's server as the page does, with no browser. */
export async function joinDemo(url, member) {
  const query = new URLSearchParams({ member });
  const socket = new WebSocket(`${url}/feed?${query}`);
  const view = JSON.parse((await once(socket, "message"))[0]);
  socket.close();
  const act = async (body) =>
    (await fetch(`${url}/act?${query}`, { method: "POST", body: JSON.stringify(body) })).json();
  return {
    view,
    act,
    /** The hint, or else the newest message as JSON. */
    async send(line) {
      const outcome = await act({ kind: "send", channel: view.channels[0].id, line });
      return outcome.problem ?? JSON.stringify(outcome.view.channels[0].messages.at(-1));
    },
  };
}
