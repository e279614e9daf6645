import { subcommand } from "../../discord/commands/subcommand.ts";
import { COLOURS } from "../../discord/controls.ts";
import type { Feature } from "../../discord/feature.ts";
import { privately } from "../../discord/reply.ts";
import { texts } from "./texts/index.ts";

const helpCommand = subcommand({
  name: "help",
  options: {},
  texts: (t) => texts(t).commands.help,
  async run({ t, commands }) {
    const { title, intro, scoringTitle, scoring, commandsTitle } = texts(t);
    const lines = commands
      .filter(({ parent, name }) => parent === "rps" && name !== "help")
      .map(({ name, about }) => `\`/rps ${name}\` ${about(t)}`);
    const fields = [
      { name: scoringTitle, value: scoring },
      { name: commandsTitle, value: lines.join("\n") },
    ];
    return privately({ embeds: [{ title, description: intro, color: COLOURS.court, fields }] });
  },
});

export const feature: Feature = { commands: () => [helpCommand] };
