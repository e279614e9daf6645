import type { Feature } from "../../discord/feature.ts";
import { blocks } from "./blocks.ts";
import { players, sessions } from "./session.ts";

export const feature: Feature = { tables: [sessions, players, blocks] };
