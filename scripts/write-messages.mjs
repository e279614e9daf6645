// The first half of `npm run locales`: checks the Fluent files, and writes their types.
import { writeFileSync } from "node:fs";
import { checkLocales } from "./locales.mjs";
import { messageTypes } from "./message-types.mjs";

const { faults, lacking, signatures } = checkLocales("locales");
if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exit(1);
}
for (const [file, ids] of Object.entries(lacking))
  console.log(`locales/${file} leaves these to English: ${ids.join(", ")}`);
writeFileSync("src/i18n/messages.ts", messageTypes(signatures));
