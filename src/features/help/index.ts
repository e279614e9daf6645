import { subcommand } from "../../discord/commands/subcommand.ts";
import { COLOURS, row, SUCCESS } from "../../discord/controls.ts";
import type { Feature } from "../../discord/feature.ts";
import { privately } from "../../discord/reply.ts";
import { MOVES } from "../../game/rules/move.ts";
import { DAY } from "../../runtime/clock.ts";
import { CHALLENGE_LASTS } from "../challenges/challenge.ts";
import { openAction } from "../challenges/embed.ts";
import { playAction } from "../matches/buttons.ts";

const helpCommand = subcommand({
  name: "help",
  options: {},
  texts: (t) => t.help.commands.help,
  async run({ t, offered }) {
    const { title, intro, scoringTitle, scoring, commandsTitle, uses, moreTitle, play } = t.help;
    const named = (command: string) => `\`/${offered.name} ${command}\``;
    const names = offered.commands.filter(({ admin }) => !admin).map(({ name }) => name);
    const main = Object.entries(uses)
      .filter(([name]) => names.includes(name))
      .map(([name, use]) => `${named(name)} ${use}`);
    const others = names.filter((name) => name !== "help" && !(name in uses)).map(named);
    const fields = [
      { name: scoringTitle, value: scoring },
      {
        name: commandsTitle,
        value: [...main, `-# ${t.help.slowDuels({ days: CHALLENGE_LASTS / DAY })}`].join("\n"),
      },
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
    const later = offered.helpButtons.map((button) => button(t));
    const more = row(openAction.button(play.open, {}), ...later);
    const description = `### ${MOVES.map((move) => t.hands[move]).join("")} ${title}\n${intro}`;
    const embed = { description, color: COLOURS.court, fields };
    return privately({ embeds: [embed], components: [quick, more] });
  },
});

export const feature: Feature = { commands: () => [helpCommand] };
