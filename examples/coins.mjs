// A bot with its own /ping, which pays a coin for each win at /rps.
// Run it with: DISCORD_TOKEN=… node coins.mjs
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { Client, Events } from "discord.js";
import { attach } from "rochambeau/discord";

/** Who was paid for each result, by its id. In a database, make the id a unique key. */
const paid = existsSync("coins.json") ? JSON.parse(readFileSync("coins.json", "utf8")) : {};
const coinsOf = (userId) => Object.values(paid).filter((each) => each === userId).length;

/** After a crash a result can come again, with the same id. */
function pay({ id, winner }) {
  if (!winner) return;
  if (paid[id]) return console.log(`Already paid for ${id}.`);
  writeFileSync("coins.new", JSON.stringify({ ...paid, [id]: winner }), { flush: true });
  renameSync("coins.new", "coins.json");
  paid[id] = winner;
  console.log(`Paid ${winner} for ${id}.`);
}

async function main() {
  const api = process.env.DISCORD_API_URL ?? "https://discord.com/api";
  const client = new Client({ intents: [], rest: { api } });
  const rps = await attach(client, { store: "sqlite://data/rps.sqlite", onResult: pay });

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
