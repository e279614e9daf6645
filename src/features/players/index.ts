import type { Feature } from "../../discord/feature.ts";
import { blocks } from "./blocks.ts";
import { players, refreshNames, sessions } from "./session.ts";

export const feature: Feature = { tables: [sessions, players, blocks], observe: refreshNames };
