// A bot with its own /ping, which pays a coin for each rated win at /rps.
// Run it with: DISCORD_TOKEN=… node coins.mjs
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { Client, Events } from "discord.js";
import { attach } from "rochambeau/discord";

/** Beside the games, so that one volume keeps both. In a container, `attach` refuses to start without it. */
const LEDGER = "data/coins.json";

/** Who was paid for each result, by its id. In a database, make the id a unique key. */
const paid = existsSync(LEDGER) ? JSON.parse(readFileSync(LEDGER, "utf8")) : {};
const coinsOf = (userId) => Object.values(paid).filter((each) => each === userId).length;

/** After a crash a result can come again, with the same id. */
function pay({ id, winner, rated }) {
  // Anyone can win unrated games all day, alone.
  if (!rated || !winner) return;
  if (paid[id]) return console.log(`Already paid for ${id}.`);
  writeFileSync(`${LEDGER}.new`, JSON.stringify({ ...paid, [id]: winner }), { flush: true });
  renameSync(`${LEDGER}.new`, LEDGER);
  paid[id] = winner;
  console.log(`Paid ${winner} for ${id}.`);
}

async function main() {
  const api = process.env.DISCORD_API_URL ?? "https://discord.com/api";
  const client = new Client({ intents: [], rest: { api } });
  const rps = await attach(client, { onResult: pay });

  client.on(Events.InteractionCreate, async (interaction) => {
    if (rps.owns(interaction) || interaction.commandName !== "ping") return;
    const content = `Pong! Your coins: ${coinsOf(interaction.user.id)}`;
    await interaction.reply({ content, allowedMentions: { parse: [] } }).catch(console.error);
  });
  client.once(Events.ClientReady, async () => {
    // Not `set`, which would delete /rps.
    await client.application.commands.create({ name: "ping", description: "Count your coins" });
    rps.ready.then(() => console.log("Ready."), console.error);
  });
  process.once("SIGTERM", async () => {
    await rps.close();
    await client.destroy();
  });
  await client.login(process.env.DISCORD_TOKEN);
}

main();
