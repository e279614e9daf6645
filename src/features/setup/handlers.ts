import { subcommand } from "../../discord/commands/subcommand.ts";
import { isRefusal, refuseUnknown } from "../../discord/refusal.ts";
import { type Context, inPlace, type Message, privately } from "../../discord/reply.ts";
import { changeZone, readZone, zoneOption } from "../calendar/timezone-setting.ts";
import { zoneNamed } from "../calendar/zones.ts";
import { asManager } from "../servers/guards.ts";
import { noteSettingsChanged } from "../servers/settings.ts";
import { type Choices, setUpAction, setupAction, tickAction } from "./buttons.ts";
import { panel, summary, survey, zoneAfter } from "./panel.ts";

async function showPanel(ctx: Context, guildId: string, zone = "") {
  const found = await survey(ctx, guildId);
  const ticked: string[] = [];
  for (const step of found.open)
    if (!(await step.startsUnticked?.(ctx.tx, guildId))) ticked.push(step.name);
  return privately(panel(ctx, found, { ticked, zone }));
}

export const setupCommand = subcommand({
  admin: true,
  name: "setup",
  options: { timezone: zoneOption },
  texts: (t) => ({ ...t.setup.commands.setup, timezone: t.calendar.setting.about }),
  run: asManager(async (ctx, guildId, { timezone }) => {
    const zone = timezone === undefined ? "" : readZone(ctx.t, timezone);
    return isRefusal(zone) ? zone : showPanel(ctx, guildId, zone);
  }),
});

/** A panel may be old, so each click looks afresh at what is open. */
const onPanel = (run: (ctx: Context, guildId: string, choices: Choices) => Promise<Message>) =>
  asManager<Choices>(async (ctx, guildId, choices) =>
    choices.zone && !zoneNamed(choices.zone)
      ? refuseUnknown("unknown-button")
      : inPlace(await run(ctx, guildId, choices)),
  );

async function setUp(ctx: Context, guildId: string, choices: Choices) {
  const found = await survey(ctx, guildId);
  const zone = zoneAfter(found, choices);
  // First, since the steps keep their hours in it.
  if (zone !== found.timezone) await changeZone(ctx.tx, guildId, zone);
  for (const step of found.open)
    if (choices.ticked.includes(step.name)) await step.run(ctx, guildId);
  await noteSettingsChanged(ctx.tx, guildId);
  return summary(ctx, await survey(ctx, guildId), choices);
}

export const SETUP_BUTTONS = [
  setupAction.handledBy(asManager((ctx, guildId) => showPanel(ctx, guildId))),
  tickAction.handledBy(
    onPanel(async (ctx, guildId, choices) => panel(ctx, await survey(ctx, guildId), choices)),
  ),
  setUpAction.handledBy(onPanel(setUp)),
];
