import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { startBot } from "../../src/cli/bot.ts";
import { botSettings } from "../../src/cli/settings.ts";
import { type Message, startFakeDiscord, type User } from "../../src/fake-discord/index.ts";
import { MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { control, messageIn, newDriver, offers, UNPACED } from "../../test/support/driver.ts";
import { fakeClock } from "../../test/support/fake-clock.ts";
import { figure, type Measure } from "../figures.ts";
import { times } from "../play.ts";
import { seed, seedNoticeboard } from "../seed.ts";
import { sized } from "../size.ts";

const PLAYERS = sized(200, 6);
const PLAY_FOR = sized(5 * MINUTE, 30 * SECOND);
const SECONDS_A_CLICK = 8;

/** An arena of rated games beside a noticeboard, on a fake clock. Each player clicks every 8 s. */
export const noticeboardArena: Measure = async (build) => {
  const clock = fakeClock();
  const discord = await startFakeDiscord({ clock });
  const guild = discord.addGuild({ name: "Bench" });
  const channel = guild.addChannel({ name: "games" });
  const member = (name: string, manager = false) =>
    guild.addMember(discord.addUser({ name }), { manager }).user;
  const storePath = join(mkdtempSync(join(build.folder, "store-")), "store.sqlite");
  await seed({ storePath }, (db) => db.transact((tx) => seedNoticeboard(tx, channel)), clock);
  const settings = botSettings({
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    STORE_URL: `sqlite://${storePath}`,
    BACKUP_DIR: "off",
  });
  const output = { say: () => {}, log: { write: () => {} } };
  const bot = await startBot({ ...settings, ...UNPACED }, clock, output);
  const setting = { discord, clock, channel, idle: bot.idle, storedMatch: async () => undefined };
  const { rps, press, clickAtOnce, wait } = newDriver(setting);
  await wait(MINUTE);
  const [noticeboard] = channel.messages;
  const editedAt: number[] = [];
  discord.latency = ({ method, path }) => {
    if (method === "PATCH" && path.endsWith(`/${noticeboard?.id}`)) editedAt.push(clock.now());
    return {};
  };

  const [host, players] = [member("Host", true), times(PLAYERS, (at) => member(`Player ${at}`))];
  const table = messageIn(
    await rps(host, "tournament", { style: "arena", minutes: 10, format: "game" }),
  );
  for (const user of players) await press(user, table, "join");
  await press(host, table, "start");
  const boards = new Map<User, Message>();
  let duels = 0;
  async function act(user: User): Promise<void> {
    const board = boards.get(user) ?? table;
    if (offers(board, "throw")) {
      const move = Math.random() < 0.5 ? "rock" : "paper";
      await clickAtOnce(user, board, control(board, "throw").replace(/\w+$/, move));
    } else if (offers(board, "play-next")) {
      if (board !== table) duels += 0.5;
      boards.set(user, messageIn(await clickAtOnce(user, board, control(board, "play-next"))));
    }
  }
  for (let second = 0; second < PLAY_FOR / SECOND; second += 1) {
    await Promise.all(players.filter((_, at) => (at + second) % SECONDS_A_CLICK === 0).map(act));
    await wait(SECOND);
  }
  await bot.stop();
  await discord.close();

  const closest = Math.min(...editedAt.slice(1).map((at, before) => at - (editedAt[before] ?? 0)));
  return [
    {
      measure: `A noticeboard in an arena of ${PLAYERS}`,
      result: `${editedAt.length} edits for ${figure(duels)} duels, at least ${figure(closest / SECOND)} s apart`,
      reference: "",
      target: { text: "one a minute at most", met: editedAt.length > 1 && closest >= MINUTE },
    },
  ];
};
