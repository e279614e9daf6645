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
  embeds: [
    {
      title: "Player 100 vs Computer · Match",
      description: [
        "` 0  1  30 ` **Player 100**\n` 0  0  15 ` **Computer**\n🎾 **30-15**",
        "✊ Player 100 threw rock\n✌️ Computer threw scissors\nRock blunts scissors\nPoint to Player 100",
        "✊ ✊ ✊ ✊ ✊ Player 100\n✋ ✊ ✌️ ✊ ✌️ Computer",
      ].join("\n\n"),
      color: 0x3d9970,
      footer: { text: "Round 10" },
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
