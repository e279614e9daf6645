import { arena } from "./arena.ts";
import { brackets } from "./brackets.ts";
import { calendar } from "./calendar.ts";
import { challenges } from "./challenges.ts";
import { daily } from "./daily.ts";
import { duels } from "./duels.ts";
import { group } from "./group.ts";
import { habits } from "./habits.ts";
import { help } from "./help.ts";
import { league } from "./league.ts";
import { matches } from "./matches.ts";
import { noticeboard } from "./noticeboard.ts";
import { privacy } from "./privacy.ts";
import { roles } from "./roles.ts";
import { seasons } from "./seasons.ts";
import { servers } from "./servers.ts";
import { setup } from "./setup.ts";
import { slow } from "./slow.ts";
import { standings } from "./standings.ts";
import { tournaments } from "./tournaments.ts";

/** In the order of the page. */
const FEATURES = {
  help,
  matches,
  duels,
  challenges,
  slow,
  group,
  daily,
  habits,
  standings,
  noticeboard,
  tournaments,
  brackets,
  arena,
  league,
  seasons,
  calendar,
  setup,
  servers,
  roles,
  privacy,
};

export const SCENES = Object.entries(FEATURES).flatMap(([feature, scenes]) =>
  Object.entries(scenes).map(([name, play]) => ({ feature, name: `${feature}/${name}`, play })),
);
