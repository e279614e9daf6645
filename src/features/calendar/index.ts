import type { Feature } from "../../discord/feature.ts";
import { moreSettings } from "../servers/settings.ts";
import { timezoneSetting } from "./timezone-setting.ts";

export const feature: Feature = { adds: [moreSettings.add(timezoneSetting)] };
