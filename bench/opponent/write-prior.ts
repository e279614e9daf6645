import { writeFileSync } from "node:fs";
import { fitPrior } from "./fit.ts";
import { humanGames, NO_HUMANS } from "./humans.ts";

const games = humanGames();
if (!games) throw new Error(NO_HUMANS);
const { weights, leanings } = fitPrior(games);
writeFileSync(
  new URL("../../src/game/opponents/hard/prior.ts", import.meta.url),
  `// Written by bench/opponent/write-prior.ts, from Brockbank and Vul's games (see docs/computer.md).
export const PRIOR = {
  weights: [${weights.join(", ")}],
  leanings: [${leanings.join(", ")}],
};
`,
);
