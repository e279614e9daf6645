// discord-gamecord's game with its default options. The argument is where it is installed.
import { createRequire } from "node:module";
import { runClient } from "./client.ts";

interface Gamecord {
  RockPaperScissors: new (options: object) => { startGame(): Promise<void> };
}

const { RockPaperScissors }: Gamecord = createRequire(import.meta.url)(String(process.argv[2]));

await runClient(async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  const opponent = interaction.options.getUser("opponent");
  await new RockPaperScissors({ message: interaction, isSlashGame: true, opponent }).startGame();
});
