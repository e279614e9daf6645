import type { Message, User } from "../../src/fake-discord/index.ts";
import { puzzleOf } from "../../src/features/daily/actions.ts";
import { attemptId, attempts } from "../../src/features/daily/records.ts";
import { sessions } from "../../src/features/players/session.ts";
import { dayAt, endOfDay } from "../../src/game/daily/calendar.ts";
import { puzzleThrow } from "../../src/game/daily/rule.ts";
import { readRounds } from "../../src/game/match/rounds.ts";
import { DAY, HOUR, MINUTE } from "../../src/runtime/clock.ts";
import { replyTo, type Scenes, type Stage } from "../stage.ts";

/** "wlt" is a round won, one lost and one tied. The computer's throws are foreseen from the store. */
async function rounds({ db, throwOn }: Stage, board: Message, user: User, outcomes: string) {
  for (const outcome of outcomes) {
    const theirs = await db.transact(async (tx) => {
      const player = (await tx.get(sessions, user.id))?.player ?? "";
      const attempt = await tx.get(attempts, attemptId(dayAt(tx.now), player));
      if (!attempt) throw new Error("That member has not begun today's puzzle.");
      return puzzleThrow(await puzzleOf(tx, attempt), readRounds(attempt.rounds));
    });
    await throwOn(user, board, replyTo(theirs, outcome), "daily-throw");
  }
}

export const daily: Scenes = {
  async puzzle(stage) {
    const { ann, ben, member, rps, press, wait, shoot } = stage;
    shoot("Daily standings: empty", await rps(ann, "standings", { table: "daily" }));
    await rounds(stage, await rps(ann, "daily"), ann, "ltwwwww");
    await wait(DAY);

    const board = await rps(ann, "daily");
    shoot("The daily puzzle", board);
    await rounds(stage, board, ann, "ltwlwtlwwww");
    shoot("One win from solving it", board);
    await rounds(stage, board, ann, "w");
    shoot("Solved", board);
    const shared = await press(ann, board, "daily-share");
    shoot("Shared", shared);

    const failed = await press(ben, shared, "daily");
    await rounds(stage, failed, ben, "wltww".repeat(5));
    shoot("Not solved", failed);
    shoot("Shared: not solved", await press(ben, failed, "daily-share"));

    const third = member();
    await rounds(stage, await rps(third, "daily"), third, "tlwwwww");
    shoot("Daily standings", await rps(ann, "standings", { table: "daily" }));
    shoot("Stats with the daily puzzle", await rps(ann, "stats"));
  },

  async yesterday(stage) {
    const { ann, db, rps, wait, shoot } = stage;
    await rounds(stage, await rps(ann, "daily"), ann, "ltw");
    await wait(await db.transact(async ({ now }) => endOfDay(dayAt(now)) + 5 * MINUTE - now));
    shoot("Yesterday's puzzle, just after midnight", await rps(ann, "daily"));
  },

  async recap(stage) {
    const { ann, ben, guild, member, command, rps, press, wait, shoot } = stage;
    const [recap, third] = [guild.addChannel({ name: "news" }), member()];
    const untilMorning = async () =>
      wait(await stage.db.transact(async ({ now }) => endOfDay(dayAt(now)) + 9 * HOUR - now));
    shoot("Settings: a daily recap", await command(ann, "rps-admin settings", { recap }));
    await rounds(stage, await rps(ann, "daily"), ann, "wwwww");
    await untilMorning();

    await rounds(stage, await rps(ann, "daily"), ann, "ltwwwww");
    await rounds(stage, await rps(ben, "daily"), ben, "twwwww");
    await rounds(stage, await rps(third, "daily"), third, "wltww".repeat(5));
    await untilMorning();
    shoot("The morning's recap", recap.messages.at(-1));
    const table = await rps(ann, "standings", { table: "daily" });
    shoot("Daily standings: yesterday", await press(ann, table, "standings:yesterday"));

    recap.delete();
    shoot("Settings: the recap's channel is gone", await command(ann, "rps-admin settings"));
    await command(ann, "rps-admin settings", { clear: "recap" });
  },
};
