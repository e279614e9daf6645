// Stands between the example and the real package. It makes the hooks slow or failing, prints what
// passes through, and dies in the middle of a write when its input says so.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const real = await import(`${process.env.DIST}/attach/index.js`);
const { roll } = await import(`${process.env.DIST}/game/opponents/dice.js`);

let rolls = 0;
const below = (limit) => roll(process.env.HOOK_SEED, rolls++) % limit;
const note = (what, value) => fs.writeSync(1, `${what} ${JSON.stringify(value)}\n`);

/** Longer than `onAccept` is waited for. */
const TOO_SLOW_MS = 1700;

const MISHAPS = {
  slow: (call) => sleep(below(200)).then(call),
  late: (call) => sleep(TOO_SLOW_MS).then(call),
  "fails first": () => Promise.reject(new Error("The bank is down")),
  async "fails afterwards"(call) {
    await call();
    throw new Error("The bank's answer was lost");
  },
};

const unreliable = (name, hook) => (given) => {
  const mishap = process.env.HOOK_SEED && Object.keys(MISHAPS)[below(16)];
  note(name, given);
  if (!mishap) return hook(given);
  note("mishap", `${name} ${mishap}`);
  return MISHAPS[mishap](() => hook(given));
};

export const attach = (client, { onAccept, onResult }) =>
  real.attach(client, {
    onAccept: unreliable("onAccept", onAccept),
    onResult: unreliable("onResult", onResult),
  });

const die = () => process.kill(process.pid, "SIGKILL");
const { writeFileSync, renameSync } = fs;
const DEATHS = {
  "half written": () => ({
    writeFileSync(path, text) {
      writeFileSync(path, text.slice(0, text.length / 2));
      die();
    },
  }),
  "just written": () => ({
    renameSync(from, to) {
      renameSync(from, to);
      die();
    },
  }),
};
createInterface({ input: process.stdin }).on("line", (line) => {
  Object.assign(fs, DEATHS[line]());
  syncBuiltinESMExports();
});
