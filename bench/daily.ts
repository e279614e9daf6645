// How good a puzzle the daily is: `npm run bench:daily`.
import { assess } from "./daily/assess.ts";

const { days, solver, blind, nearestRepeat } = assess("benchmark", 1000);
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

console.log(
  `Over ${days} days, the solver solved ${solver.solved}, in ${solver.longest} rounds at most.`,
);
for (const [at, mean] of solver.meanByWeekday.entries())
  console.log(`  ${WEEKDAYS[at]}: ${mean.toFixed(1)} rounds`);
for (const { length, mean, best } of blind) {
  console.log(
    `Repeating ${length} hand(s) solved ${percent(mean)} of days; the luckiest such habit, ${percent(best)}.`,
  );
}
console.log(`The nearest that a rule came to its last use was ${nearestRepeat} days.`);
