import { COLOURS, row, SUCCESS } from "../../discord/controls.ts";
import type { Context, Message } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { localTime } from "../calendar/local-time.ts";
import { DEFAULT_ZONE } from "../calendar/zones.ts";
import { serverOf } from "../servers/server.ts";
import { type Choices, setUpAction, tickAction } from "./buttons.ts";
import { type SetupStep, setupSteps } from "./step.ts";

/** A step as it stands: `set` already, `blocked` by an obstacle, or else open. */
interface Item {
  readonly step: SetupStep;
  readonly set: string | null;
  readonly blocked: string | null;
}

export interface Survey {
  readonly items: readonly Item[];
  readonly open: readonly SetupStep[];
  readonly timezone: string;
}

export async function survey(ctx: Context, guildId: string): Promise<Survey> {
  const steps = ctx.tx.hooks(setupSteps).toSorted((a, b) => a.place - b.place);
  const items = await Promise.all(
    steps.map(async (step) => {
      const [set, obstacle] = await Promise.all([
        step.current(ctx, guildId),
        step.obstacle?.(ctx, guildId),
      ]);
      return { step, set, blocked: !set && obstacle ? obstacle.explain(ctx.t) : null };
    }),
  );
  const open = items.filter(({ set, blocked }) => !set && !blocked).map(({ step }) => step);
  return { items, open, timezone: (await serverOf(ctx.tx, guildId)).timezone };
}

/** The zone that the server will have: one that it has chosen stays. */
export const zoneAfter = ({ timezone }: Survey, { zone }: Pick<Choices, "zone">) =>
  timezone === DEFAULT_ZONE && zone ? zone : timezone;

const setLines = ({ items }: Survey) => items.map(({ set }) => set && `✅ ${set}`);

/** Each reason once, after the steps that it stops. */
function blockedLines(t: Catalogue, { items }: Survey): string[] {
  return [...new Set(items.flatMap(({ blocked }) => blocked ?? []))].map((reason) => {
    const labels = items
      .filter(({ blocked }) => blocked === reason)
      .map(({ step }) => step.label(t));
    return `⚠️ ${t.setup.blocked({ steps: labels.map((label) => `**${label}**`).join(" · ") })}\n${reason}`;
  });
}

function zoneLines({ t, tx }: Context, found: Survey, choices: Pick<Choices, "zone">) {
  const zone = zoneAfter(found, choices);
  const mark = zone === found.timezone ? "🕗" : "☑️";
  return [
    `${mark} ${t.calendar.setting.line({ zone, time: localTime(t, tx.now, zone) })}`,
    choices.zone
      ? choices.zone !== zone && `⚠️ ${t.setup.zoneKept}`
      : zone === DEFAULT_ZONE && `-# ${t.setup.zoneHint}`,
  ];
}

/** How things stand, with nothing to press. A second **Set up** therefore reads as the first did. */
export function summary(ctx: Context, found: Survey, choices: Pick<Choices, "zone">): Message {
  const { t } = ctx;
  const blocked = blockedLines(t, found);
  const description = paragraphs(
    [`### ${blocked.length > 0 ? t.setup.unfinished : t.setup.done}`, ...setLines(found)],
    found.open.map((step) => `⬜ ${t.setup.skipped({ step: step.label(t) })}`),
    blocked,
    zoneLines(ctx, found, choices),
    [`-# ${t.setup.more}`],
  );
  return { embeds: [{ description, color: blocked.length > 0 ? COLOURS.tense : COLOURS.court }] };
}

/** What **Set up** will do, with a tick for each step that is open. */
export function panel(ctx: Context, found: Survey, choices: Choices): Message {
  const { t, interaction } = ctx;
  const { open } = found;
  const movesZone = zoneAfter(found, choices) !== found.timezone;
  if (open.length === 0 && !movesZone) return summary(ctx, found, choices);

  const ticked = open.map(({ name }) => name).filter((name) => choices.ticked.includes(name));
  const box = ({ name }: SetupStep) => (ticked.includes(name) ? "☑️" : "⬜");
  const description = paragraphs(
    [
      `### ${t.setup.title({ channelId: interaction.channelId })}`,
      ...open.map((step) => `${box(step)} **${step.label(t)}**\n-# ${step.about(t)}`),
    ],
    setLines(found),
    blockedLines(t, found),
    zoneLines(ctx, found, choices),
  );
  const { zone } = choices;
  const ticks = open.map((step) => {
    const others = ticked.filter((name) => name !== step.name);
    const next = ticked.includes(step.name) ? others : [...others, step.name];
    return tickAction.button(step.label(t), { ticked: next, zone }, { emoji: { name: box(step) } });
  });
  const disabled = ticked.length === 0 && !movesZone;
  const confirm = row(
    setUpAction.button(t.setup.setUp, { ticked, zone }, { ...SUCCESS, disabled }),
  );
  return {
    embeds: [{ description, color: COLOURS.quiet }],
    components: ticks.length > 0 ? [row(...ticks), confirm] : [confirm],
  };
}
