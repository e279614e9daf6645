// A bot whose members bet coins on duels. Run it with: DISCORD_TOKEN=… node coins.mjs
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { Client, Events, MessageFlags, SlashCommandBuilder } from "discord.js";
import { attach } from "rochambeau/discord";

/** For one process. Shards need a database, with `hold` and `settle` each a transaction. */
const LEDGER = "data/coins.json";
const FIRST_COINS = 100;
/** A restored backup may have forgotten a bet, so no hold lasts for ever. */
const HOLD_MS = 60 * 24 * 60 * 60 * 1000;

/** `coins` is by user id, and includes what is held. `bets` is by the challenge's id. */
function read() {
  if (!existsSync(LEDGER)) return { coins: {}, bets: {} };
  const { coins, bets } = JSON.parse(readFileSync(LEDGER, "utf8"));
  const current = Object.entries(bets).filter(([, bet]) => bet.expires > Date.now());
  return { coins, bets: Object.fromEntries(current) };
}

/** A kill leaves the old file or the new. Never await between `read` and `write`. */
function write(ledger) {
  writeFileSync(`${LEDGER}.new`, JSON.stringify(ledger), { flush: true });
  renameSync(`${LEDGER}.new`, LEDGER);
}

function purse({ coins, bets }, user) {
  const all = coins[user] ?? FIRST_COINS;
  const held = Object.values(bets).reduce((sum, bet) => sum + (bet.holds[user] ?? 0), 0);
  return { all, held, free: all - held };
}

/** It may be asked twice, or for two who accept at once, so it holds by id and player. */
function hold({ id, players, data }) {
  const ledger = read();
  const bet = ledger.bets[id] ?? { holds: {}, expires: Date.now() + HOLD_MS };
  if (bet.settled) return "This bet is over.";
  for (const user of players.filter((user) => !bet.holds[user])) {
    if (purse(ledger, user).free < data.coins) return `<@${user}> is short of coins.`;
    bet.holds[user] = data.coins;
  }
  ledger.bets[id] = bet;
  write(ledger);
}

/** A result may come twice, and the first stands. Any ending releases every hold. */
function settle({ id, players, winner, data }) {
  if (!data) return;
  const ledger = read();
  const holds = ledger.bets[id]?.holds ?? {};
  const loser = players.find((user) => user !== winner);
  if (holds[winner] && holds[loser]) {
    ledger.coins[winner] = purse(ledger, winner).all + data.coins;
    ledger.coins[loser] = purse(ledger, loser).all - data.coins;
  }
  ledger.bets[id] = { holds: {}, settled: true, expires: Date.now() + HOLD_MS };
  write(ledger);
}

const COMMANDS = [
  new SlashCommandBuilder()
    .setName("bet")
    .setDescription("Bet coins on a duel")
    .addIntegerOption((option) =>
      option.setName("coins").setDescription("From each of you").setMinValue(1).setRequired(true),
    )
    .addUserOption((option) => option.setName("rival").setDescription("Leave it out for anyone")),
  new SlashCommandBuilder().setName("profile").setDescription("Show your coins and rating"),
];

async function answer(rps, interaction) {
  const { commandName, options, user, guildId } = interaction;
  const tell = (content) => interaction.reply({ content, flags: MessageFlags.Ephemeral });
  if (commandName === "bet") {
    const coins = options.getInteger("coins", true);
    const { free } = purse(read(), user.id);
    if (coins < 1 || coins > free) return tell(`You have ${free} coins to bet.`);
    // `stakes` is only shown. `data` comes back to the hooks, and no member can set it.
    const opponent = options.getUser("rival") ?? "anyone";
    await rps.play(interaction, { opponent, stakes: `🪙 ${coins}`, data: { coins } });
  } else if (commandName === "profile") {
    const stats = await rps.stats(user.id, guildId);
    const { free, held } = purse(read(), user.id);
    await tell(`🪙 ${free} free, ${held} held. Rating: ${stats?.rating ?? "none yet"}`);
  }
}

async function main() {
  const api = process.env.DISCORD_API_URL ?? "https://discord.com/api";
  const client = new Client({ intents: [], rest: { api }, allowedMentions: { parse: [] } });
  const rps = await attach(client, { onAccept: hold, onResult: settle });

  client.on(Events.InteractionCreate, (each) => answer(rps, each).catch(console.error));
  client.once(Events.ClientReady, async () => {
    // Not `set`, which would delete /rps.
    for (const command of COMMANDS) await client.application.commands.create(command);
    rps.ready.then(() => console.log("Ready."), console.error);
  });
  process.once("SIGTERM", () => rps.close().then(() => client.destroy()));
  await client.login(process.env.DISCORD_TOKEN);
}

main();
