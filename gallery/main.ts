import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Command, InvalidArgumentError, Option } from "commander";
import { loadValues } from "../src/cli/env-file.ts";
import { botSettings } from "../src/cli/settings.ts";
import { LANGUAGES } from "../src/i18n/languages.ts";
import { messageOf } from "../src/runtime/setup-error.ts";
import { post } from "./post.ts";
import { SCENES } from "./scenes/index.ts";
import { type ShootOptions, shoot } from "./shoot.ts";
import type { Shot } from "./shot.ts";
import { writePage, writeSheets } from "./write.ts";

interface Options extends ShootOptions {
  languages?: string[];
  sheets?: string[] | true;
  post?: string;
  out: string;
}

const THEMES = ["dark", "light"];

function channelId(text: string): string {
  if (/^\d{17,20}$/.test(text)) return text;
  throw new InvalidArgumentError("A channel's id is 17 to 20 digits.");
}

async function gallery(options: Options): Promise<void> {
  const target = options.post && { channel: options.post, settings: botSettings(loadValues()) };
  const languages = options.languages ?? (target ? ["en"] : LANGUAGES);
  const shots: Shot[] = [];
  const faults: string[] = [];
  for (const language of languages) {
    const taken = await shoot(language, options);
    shots.push(...taken.shots);
    faults.push(...taken.faults.map((fault) => `${language}: ${fault}`));
  }

  const folder = resolve(options.out);
  const url = await writePage(shots, folder);
  console.log(`${shots.length} screens: ${url}`);
  if (options.sheets) {
    const themes = options.sheets === true ? THEMES : options.sheets;
    console.log(`Beside it: ${(await writeSheets(url, folder, languages, themes)).join(" ")}`);
  }
  if (target) {
    console.log("Posting them, as fast as Discord allows.");
    const refused = await post(shots, target.channel, target.settings);
    console.log(`Discord took ${shots.length - refused.length} of ${shots.length}.`);
    faults.push(...refused);
  }
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
}

const some = (flags: string, description: string, choices: Iterable<string>) =>
  new Option(flags, description).choices([...new Set(choices)]);

const sceneNames = SCENES.flatMap(({ feature, name }) => [feature, name]);

const program = new Command("npm run gallery --")
  .description("Draws every screen of the real bot on one page.")
  .addOption(some("-l, --languages <codes...>", "only these languages", LANGUAGES))
  .addOption(some("-s, --scenes <names...>", "only these features or scenes", sceneNames))
  .addOption(some("--sheets [themes...]", "also write PNG contact sheets", THEMES))
  .option("--longest", "use the longest names and words that Discord allows")
  .option("--post <channel-id>", "also post the screens there, by DISCORD_TOKEN", channelId)
  .option("--out <folder>", "where to write", fileURLToPath(new URL("out", import.meta.url)))
  .action(gallery);

await program.parseAsync().catch((error: unknown) => program.error(messageOf(error)));
