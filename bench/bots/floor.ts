// The least that a discord.js bot can do: no game and no store, and a board the size of ours.
import { ButtonStyle, ComponentType } from "discord.js";
import { runClient } from "./client.ts";

const button = (label: string, emoji?: string) =>
  ({
    type: ComponentType.Button,
    style: ButtonStyle.Primary,
    label,
    custom_id: `rps:throw:0123456789ab:10:${label.toLowerCase()}`,
    emoji: emoji ? { name: emoji } : undefined,
  }) as const;

const BOARD = {
  content: "🎾 **30-15** · 1-0",
  embeds: [
    {
      description: [
        "## ` 1 │ 30 ` Player 100\n## ` 0 │ 15 ` Computer\n✊ Rock smashes scissors.\nPoint to Player 100.",
        "✊ ✊ ✊ ✊ ✊ ✊ ✊ ✊\n✋ ✊ ✌️ ✊ ✌️ ✋ ✊ ✌️",
      ].join("\n\n"),
      color: 0x3d9970,
      footer: { text: "Round 10 · Match · Random\nSealed before play: 0123456789abcdef" },
    },
  ],
  components: [
    [button("Rock", "✊"), button("Paper", "✋"), button("Scissors", "✌️")],
    [button("Resign")],
  ].map((components) => ({ type: ComponentType.ActionRow, components }) as const),
};

await runClient(async (interaction) => {
  if (interaction.isButton()) await interaction.update(BOARD);
  else if (interaction.isChatInputCommand()) await interaction.reply(BOARD);
});
