import { subcommand } from "../../discord/commands/subcommand.ts";
import { COLOURS, row, SUCCESS } from "../../discord/controls.ts";
import type { Feature } from "../../discord/feature.ts";
import type { Interaction } from "../../discord/interaction.ts";
import { type Context, type HelpButton, privately } from "../../discord/reply.ts";
import { MOVES } from "../../game/rules/move.ts";
import { openAction } from "../challenges/embed.ts";
import { playAction } from "../matches/buttons.ts";
import { CLASSIC_MATCH, QUICK_GAME } from "../matches/solo.ts";
import { homeOf } from "../servers/server.ts";
import { setupButton } from "../setup/buttons.ts";

const inServer = (here: Interaction) => homeOf(here) !== null;
/** Whether anyone else would see a public answer. */
const inCompany = (here: Interaction) => !here.alone && here.memberLacks.length === 0;

/** The commands that do not work everywhere. */
const NEEDS: Record<string, (here: Interaction) => boolean> = {
  open: inCompany,
  group: inCompany,
  standings: inServer,
  tournament: inServer,
};

const worksHere = ({ interaction }: Context, command: string) =>
  NEEDS[command]?.(interaction) ?? true;

const OPEN: HelpButton = {
  command: "open",
  button: (t) => openAction.button(t.help.play.open, {}),
};

function commandFields(ctx: Context) {
  const { t, offered, interaction } = ctx;
  const company = inCompany(interaction);
  const uses = company ? t.help.uses : { ...t.help.uses, play: t.help.playAlone };
  const named = (command: string) => `\`/${offered.name} ${command}\``;
  const names = offered.commands
    .filter(({ admin, name }) => !admin && worksHere(ctx, name))
    .map(({ name }) => name);
  const main = Object.entries(uses)
    .filter(([name]) => names.includes(name))
    .map(([name, use]) => `${named(name)} ${use}`);
  if (company) main.push(`-# ${t.help.slowDuels}`);
  const others = names.filter((name) => name !== "help" && !(name in uses)).map(named);
  return [
    { name: t.help.commandsTitle, value: main.join("\n") },
    { name: t.help.moreTitle, value: others.join(" ") },
  ];
}

function playRows(ctx: Context) {
  const { t, offered } = ctx;
  const quick = row(
    playAction.button(t.help.play.easy, QUICK_GAME, { ...SUCCESS, emoji: { name: "🎾" } }),
    playAction.button(t.help.play.hard, { ...QUICK_GAME, level: "hard" }),
  );
  const more = [OPEN, ...offered.helpButtons]
    .filter(({ command }) => worksHere(ctx, command))
    .map(({ button }) => button(t));
  return more.length > 0 ? [quick, row(...more)] : [quick];
}

const helpCommand = subcommand({
  name: "help",
  options: {},
  texts: (t) => t.help.commands.help,
  async run(ctx) {
    const { t, offered, interaction } = ctx;
    const { title, intro, scoringTitle, scoring, classic } = t.help;
    const { format, level } = CLASSIC_MATCH;
    const typed = `\`/${offered.name} play format:${format} level:${level}\``;
    const fields = [
      { name: scoringTitle, value: `${scoring}\n${classic}\n${typed}` },
      ...commandFields(ctx),
    ];
    const components = playRows(ctx);
    if (interaction.manager && inServer(interaction)) {
      fields.push({ name: t.setup.help.title, value: t.setup.help.text });
      components.push(row(setupButton(t)));
    }
    const description = `### ${MOVES.map((move) => t.hands[move]).join("")} ${title}\n${intro}`;
    return privately({ embeds: [{ description, color: COLOURS.court, fields }], components });
  },
});

export const feature: Feature = { commands: () => [helpCommand] };
