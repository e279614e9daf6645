import { openClub } from "../../support/club.ts";
import { offers } from "../../support/driver.ts";

/** A club that a manager has set up. */
export async function openBoard(options) {
  const club = await openClub(options);
  const { mod, channel, admin, press, click } = club;
  await press(mod, (await admin("setup")).message, "set-up");
  const noticeboard = channel.messages.find((message) => offers(message, "ping-me"));
  return {
    ...club,
    noticeboard,
    pingMe: async (user) => (await click(user, noticeboard, "Ping me")).message,
    find: async (user) => (await click(user, noticeboard, "Find a rival")).message,
  };
}
