import { alarm } from "../../db/alarm.ts";
import type { Transaction } from "../../db/transaction.ts";
import { chosenRoles } from "../roles/chosen.ts";
import { passPrize } from "../roles/pass.ts";
import { amendServer, serverOf } from "../servers/server.ts";
import { championOf } from "./champion.ts";
import { honourSeason } from "./honours.ts";
import { owePodium } from "./podium.ts";
import { podiumChannels, scheduleNextEnd, schedules } from "./schedule.ts";

export async function endSeason(tx: Transaction, guildId: string): Promise<void> {
  const server = await serverOf(tx, guildId);
  const ladder = { guildId, season: server.season };
  const champion = await championOf(tx, ladder);
  if (champion) await honourSeason(tx, ladder, champion);
  const { championRole } = await chosenRoles.of(tx, guildId);
  if (champion && championRole) await passPrize(tx, guildId, championRole, champion.player);
  await amendServer(tx, guildId, { season: server.season + 1 });
  await scheduleNextEnd(tx, guildId);
  owePodium(tx, { ...ladder, won: champion !== null, channels: await podiumChannels(tx, guildId) });
}

export const seasonAlarm = alarm(schedules, (tx, _, guildId) => endSeason(tx, guildId));
