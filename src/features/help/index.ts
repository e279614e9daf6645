import { subcommand } from "../../discord/commands/subcommand.ts";
import { COLOURS, row, SUCCESS } from "../../discord/controls.ts";
import type { Feature } from "../../discord/feature.ts";
import { privately } from "../../discord/reply.ts";
import { openAction } from "../challenges/embed.ts";
import { playAction } from "../matches/buttons.ts";
import { helpButtons } from "./hooks.ts";
import { texts } from "./texts/index.ts";

const named = (command: string) => `\`/rps ${command}\``;

const helpCommand = subcommand({
  name: "help",
  options: {},
  texts: (t) => texts(t).commands.help,
  async run({ tx, t, commands }) {
    const { title, intro, scoringTitle, scoring, commandsTitle, uses, moreTitle, play } = texts(t);
    const main = Object.entries(uses).map(([name, use]) => `${named(name)} ${use}`);
    const others = commands
      .filter(({ parent, name }) => parent === "rps" && name !== "help" && !(name in uses))
      .map(({ name }) => named(name));
    const fields = [
      { name: scoringTitle, value: scoring },
      { name: commandsTitle, value: [...main, `-# ${texts(t).slowDuels}`].join("\n") },
      { name: moreTitle, value: others.join(" ") },
    ];
    const quick = row(
      playAction.button(
        play.easy,
        { format: "game", level: "easy" },
        { ...SUCCESS, emoji: { name: "🎾" } },
      ),
      playAction.button(play.hard, { format: "game", level: "hard" }),
    );
    const later = tx.hooks(helpButtons).map((button) => button(t));
    const more = row(openAction.button(play.open, {}), ...later);
    const embed = { title: `✊✋✌️ ${title}`, description: intro, color: COLOURS.court, fields };
    return privately({ embeds: [embed], components: [quick, more] });
  },
});

export const feature: Feature = { commands: () => [helpCommand] };
