import { type Subcommand, subcommand } from "../../discord/commands/subcommand.ts";
import { COLOURS } from "../../discord/controls.ts";
import { privately } from "../../discord/reply.ts";

export function helpFor(others: readonly Subcommand[]): Subcommand {
  return subcommand({
    name: "help",
    options: {},
    texts: (t) => t.commands.help,
    async run({ t }) {
      const { title, intro, scoringTitle, scoring, commandsTitle } = t.replies.help;
      const commands = others.map(({ name, about }) => `\`/rps ${name}\` ${about(t)}`).join("\n");
      const fields = [
        { name: scoringTitle, value: scoring },
        { name: commandsTitle, value: commands },
      ];
      return privately({ embeds: [{ title, description: intro, color: COLOURS.court, fields }] });
    },
  });
}
