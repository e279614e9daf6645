import { MINUTE } from "../../../src/runtime/clock.ts";
import { textOf } from "../../support/messages.ts";
import { openDaily } from "../daily/open-daily.ts";

export const noticeboardsIn = (channel) =>
  channel.messages.filter(
    (each) => !each.ephemeralFor && /^### \S+ Noticeboard/.test(textOf(each)),
  );

/** Sets a club up. Its `edits` are the times at which Discord was asked to edit the noticeboard. */
export async function withNoticeboard(club) {
  const { discord, clock, mod, channel, admin, click, wait } = club;
  /** With no league, whose every Monday would be an edit. */
  const setUp = async (where = channel) =>
    click(mod, (await admin("setup", {}, mod, where)).message, {
      customId: "rps:set-up:board,recap,seasons:",
    });
  await setUp();
  const [board] = noticeboardsIn(channel);
  const edits = [];
  discord.latency = ({ method, path }) => {
    if (method === "PATCH" && path.endsWith(`/${board.id}`)) edits.push(clock.now());
    return {};
  };
  return {
    ...club,
    setUp,
    board,
    edits,
    async aMinuteLater() {
      await wait(MINUTE);
      return textOf(board);
    },
    async passes(ms, step) {
      for (let passed = 0; passed < ms; passed += step) await wait(step);
    },
  };
}

export const openNoticeboard = async (options) => withNoticeboard(await openDaily(options));
