import { columnsOf } from "../../discord/text.ts";
import { LONGEST_TIE, type Places, type Tie, verdict } from "../../game/group/order.ts";
import { MOVES, type Move } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/languages.ts";

const NO_THROW = "💤";

/** Every path of six players. Past that, a reason stands once, under the first who shares it. */
const MOST_REASONS = 20;

/** Such as "rarer than ✊×3, lost to ✌️". */
function comparison(t: Catalogue, hand: Move, { hands, against }: Tie): string {
  const words = t.group.reasons;
  const thrown = [...hands.map(() => hand), ...against];
  const counted = (other: Move) => {
    const count = against.filter((each) => each === other).length;
    return count > 1 ? `${t.hands[other]}×${count}` : t.hands[other];
  };
  const clauses = (["rarer", "commoner", "beat", "lost"] as const).flatMap((how) => {
    const others = MOVES.filter((it) => against.includes(it) && verdict(hand, it, thrown) === how);
    return others.length > 0 ? words[how]({ hands: others.map(counted).join(" ") }) : [];
  });
  return clauses.join(words.comma);
}

function cause(t: Catalogue, tie: Tie): string {
  const [words, [hand]] = [t.group.reasons, tie.hands];
  if (hand === undefined) return words.earlier;
  if (hand === null) return tie.excluded ? words.excluded : words.absent;
  if (tie.byLot) return words.stuck({ rounds: LONGEST_TIE });
  if (tie.against.length > 0) return comparison(t, hand, tie);
  if (tie.age === 0) return words.ahead;
  return new Set(tie.hands).size === 1 ? words.same : words.even;
}

function reason(t: Catalogue, tie: Tie): string {
  const words = t.group.reasons;
  const why = tie.byLot ? `${cause(t, tie)}${words.comma}${words.byLot}` : cause(t, tie);
  return tie.hands.length > 0 ? words.inRound({ round: tie.round, why }) : why;
}

/** Whether a reason speaks of a rarer hand, which not everyone knows to go ahead. */
export const turnsOnRarity = (ties: readonly Tie[]) =>
  ties.some(({ against }) => new Set(against).size > 1);

function handsAlong(t: Catalogue, path: readonly Tie[], player: number): string {
  const hands = path.map(({ players, hands }) => hands[players.indexOf(player)]);
  return hands.map((hand) => (hand === null ? NO_THROW : hand && t.hands[hand])).join("");
}

/** A line for each place or tie, with the hands that led to it, over what each of them decided. */
export function placeLines(
  t: Catalogue,
  order: Places,
  earlier: readonly Tie[],
  names: readonly string[],
  hasThrown: (player: number) => boolean,
): string[] {
  let first = 1;
  const figures = columnsOf(
    order.map(({ players }) => {
      const from = first;
      first += players.length;
      return [players.length > 1 ? `${from}-${first - 1}` : String(from)];
    }),
  );
  const pathTo = (tie: Tie) => [
    ...earlier.filter(({ players }) => tie.players.every((player) => players.includes(player))),
    tie,
  ];
  const paths = order.map(pathTo);
  const crowded = paths.flat().length > MOST_REASONS;
  return order.flatMap((tie, place) => {
    const path = paths[place] ?? [];
    const hands = tie.players.map((player) => handsAlong(t, path, player));
    const players = tie.players.map((player, at) => {
      const words = [
        (at === 0 || new Set(hands).size > 1) && hands[at],
        tie.players.length === 1 ? `**${names[player]}**` : names[player],
        hasThrown(player) && "✅",
        tie.byLot && "🎲",
      ];
      return words.filter(Boolean).join(" ");
    });
    const told = path.filter((step) => !crowded || !paths[place - 1]?.includes(step));
    return [
      `${figures[place]} ${players.join(", ")}`,
      ...told.map((step) => `-# ${reason(t, step)}`),
    ];
  });
}
