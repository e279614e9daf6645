import type { Table } from "../db/table.ts";
import { commandDefinitions } from "../discord/commands/definitions.ts";
import type { Optional } from "../discord/commands/offer.ts";
import { combine, type Feature } from "../discord/feature.ts";
import { feature as arena } from "../features/arena/index.ts";
import { bets, type OnAccept } from "../features/bets/index.ts";
import { feature as calendar } from "../features/calendar/index.ts";
import { feature as challenges } from "../features/challenges/index.ts";
import { feature as daily } from "../features/daily/index.ts";
import { feature as group } from "../features/group/index.ts";
import { feature as habits } from "../features/habits/index.ts";
import { feature as help } from "../features/help/index.ts";
import { feature as knockout } from "../features/knockout/index.ts";
import { feature as league } from "../features/league/index.ts";
import { feature as matches } from "../features/matches/index.ts";
import { feature as moderation } from "../features/moderation/index.ts";
import { feature as noticeboard } from "../features/noticeboard/index.ts";
import { feature as pings } from "../features/pings/index.ts";
import { feature as players } from "../features/players/index.ts";
import { presence } from "../features/presence/index.ts";
import { feature as privacy } from "../features/privacy/index.ts";
import { type OnResult, type OnTitle, results } from "../features/results/index.ts";
import { feature as roles } from "../features/roles/index.ts";
import { feature as seasons } from "../features/seasons/index.ts";
import { feature as servers } from "../features/servers/index.ts";
import { feature as setup } from "../features/setup/index.ts";
import { feature as standings } from "../features/standings/index.ts";
import { feature as tournaments } from "../features/tournaments/index.ts";
import { DEFAULT_WORDING, type Wording } from "../i18n/wording.ts";

export { type Acceptance, type OnAccept, playRoute } from "../features/bets/index.ts";
export { serverData } from "../features/presence/erasure.ts";
export { type Erasable, userData } from "../features/privacy/erasure.ts";
export type { GameResult, OnResult, OnTitle, TitleResult } from "../features/results/index.ts";
export {
  type PlayerStats,
  type StandingsRow,
  standingsOf,
  statsOf,
} from "../features/standings/figures.ts";

const allTables = (): readonly Table<object>[] => TABLES;

/** What a host is told, and asked. */
export interface Callbacks {
  readonly onResult?: OnResult;
  readonly onAccept?: OnAccept;
  readonly onTitle?: OnTitle;
}

/** The one list of features. Each may import only those before it. */
const features = ({ onResult, onAccept, onTitle }: Callbacks) =>
  ({
    servers,
    calendar,
    setup,
    players,
    results: results(onResult, onTitle),
    roles,
    matches,
    challenges,
    bets: bets(onAccept, onResult),
    standings,
    habits,
    seasons,
    tournaments,
    knockout,
    arena,
    league,
    noticeboard,
    pings,
    moderation,
    privacy,
    presence: presence(allTables),
    help,
    group,
    daily,
  }) satisfies Record<string, Feature>;

/** What members are offered. It changes nothing that is loaded or stored. */
export interface Offer extends Wording {
  readonly without: readonly Optional[];
  /** Of every embed. Unless given, each has the colour of its mood. */
  readonly color?: number;
}

export const FULL_OFFER: Offer = DEFAULT_WORDING;

const LEFT_OUT_WITH: Record<Optional, Feature[]> = {
  daily: [daily],
  group: [group],
  tournament: [tournaments, league],
};

export function partsFor(offer: Offer, callbacks: Callbacks = {}) {
  const leftOut = offer.without.flatMap((each) => LEFT_OUT_WITH[each]);
  const all: Feature[] = Object.values(features(callbacks));
  return combine(
    all,
    all.filter((each) => !leftOut.includes(each)),
    offer,
  );
}

/** For tools that work on a store, and answer nobody. */
export const PARTS = partsFor(FULL_OFFER);
export const TABLES = PARTS.tables;

/** What is registered with Discord. */
export const definitionsFor = (offer: Offer) => commandDefinitions(partsFor(offer).offered);
