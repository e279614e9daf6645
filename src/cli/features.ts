import { secrets } from "../db/secret.ts";
import type { Table } from "../db/table.ts";
import { challenges } from "../features/challenges/challenge.ts";
import { careers, rivalries } from "../features/matches/career.ts";
import { matches } from "../features/matches/match.ts";
import { bars, blocks, pauses, ratedDuels } from "../features/players/bars.ts";
import { players, sessions } from "../features/players/session.ts";
import { erasures } from "../features/privacy/erasure.ts";
import { servers } from "../features/servers/server.ts";
import { standings } from "../features/standings/standing.ts";
import { tournaments } from "../features/tournaments/tournament.ts";

export const TABLES: readonly Table<object>[] = [
  secrets,
  servers,
  sessions,
  players,
  bars,
  blocks,
  matches,
  careers,
  rivalries,
  challenges,
  pauses,
  standings,
  ratedDuels,
  tournaments,
  erasures,
];
