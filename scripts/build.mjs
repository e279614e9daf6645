// Builds dist/ afresh. npm runs this after every install, a production one too.
import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { bundleAttach, compile } from "./compile.mjs";
import { hasDevPackages } from "./packages.mjs";

rmSync("dist", { recursive: true, force: true });
await compile();

// The package needs the types and the demo's page. A bot does not, and beside npm the tools that
// make them would outgrow a small container.
if (!hasDevPackages() || (process.constrainedMemory() || Infinity) < 512 * 2 ** 20) {
  console.error("Built the bot, without the package's types and demo page.");
} else {
  await bundleAttach("dist");
  execSync("tsc --emitDeclarationOnly --noCheck --singleThreaded", { stdio: "inherit" });
  execSync("node --import tsx scripts/build-page.ts", { stdio: "inherit" });
}
