import type { Feature } from "../../discord/feature.ts";
import { barCommand, onVoid, voidCommand } from "./commands.ts";

export const feature: Feature = { commands: () => [voidCommand, barCommand], buttons: [onVoid] };
