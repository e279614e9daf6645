import { roll } from "../../src/game/opponents/dice.ts";

export function seededRandom(seed) {
  let rolls = 0;
  const below = (limit) => roll(String(seed), rolls++) % limit;
  return { below, pick: (items) => items[below(items.length)] };
}
