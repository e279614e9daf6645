import type { Transaction } from "../../db/transaction.ts";
import { asText, clip, widthOf } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { type Session, sessionOf } from "./session.ts";

export type Contestant =
  /** `username` is null until a visit has shown it. */
  | { readonly kind: "person"; readonly name: string; readonly username: string | null }
  | { readonly kind: "computer" }
  | { readonly kind: "deleted" };

export function contestantOf(
  { name, nicknames, username }: Session,
  guildId: string | null,
): Contestant {
  return { kind: "person", name: (guildId && nicknames[guildId]) || name, username };
}

/** `guildId` is where the name will be shown. A null player is the computer. */
export async function contestant(
  tx: Transaction,
  player: string | null,
  guildId: string | null,
): Promise<Contestant> {
  if (player === null) return { kind: "computer" };
  const session = await sessionOf(tx, player);
  return session ? contestantOf(session, guildId) : { kind: "deleted" };
}

export function contestants(
  tx: Transaction,
  keys: readonly (string | null)[],
  guildId: string | null,
) {
  return Promise.all(keys.map((player) => contestant(tx, player, guildId)));
}

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{White_Space}\p{Cc}\p{M}\u2800]/gu;
/** Cyrillic and Greek letters, and then the Latin ones that they pass for. */
const [FOREIGN, LATIN] = ["авеѕкмнорстухіјαβεζηικμνορτυχ", "abeskmhopctyxijabezhikmnoptyx"];

/** The same for two names that a reader could not tell apart. Empty for one that shows nothing. */
function looks(name: string): string {
  const bare = name.normalize("NFKC").replace(INVISIBLE, "").toLowerCase();
  return bare.replace(/[\u0370-\u04ff]/g, (letter) => LATIN[FOREIGN.indexOf(letter)] ?? letter);
}

interface Reading {
  readonly looks: string;
  /** What is left of a name that we have cut at its end. */
  readonly stem: string | null;
}

/** "Christoph…" could be "Christophe" too. */
function alike(a: Reading, b: Reading): boolean {
  const covers = ({ stem }: Reading, other: Reading) => !!stem && other.looks.startsWith(stem);
  return a.looks === b.looks || covers(a, b) || covers(b, a);
}

/** Ways to write a person, the most familiar first. */
function spellings(
  name: string,
  username: string | null,
  shared: boolean,
  columns: number,
): string[] {
  const cut = (words: string) => [
    clip(words, columns),
    clip(words, columns, Math.floor(columns / 2) - 1),
  ];
  const handle = username === null ? [] : cut(username);
  if (looks(name) === "") return username === null ? ["?"] : handle;
  if (!shared || username === null) return [...cut(name), ...handle];
  const both = `${name} (${username})`;
  return widthOf(both) <= columns + 3 && looks(name) !== looks(username)
    ? [both, ...handle]
    : handle;
}

/**
 * Names for one screen, unescaped: whole, or cut to `columns`. No two people read alike, and nobody
 * reads as the computer or a deleted player.
 */
export function distinctNames(
  t: Catalogue,
  everyone: readonly Contestant[],
  columns = Infinity,
): string[] {
  const whole = everyone.map((who) =>
    who.kind === "person"
      ? who.name
      : who.kind === "computer"
        ? t.game.computer
        : t.game.deletedPlayer,
  );
  const seen = whole.map(looks);
  const options = everyone.map((who, at) => {
    const shared = seen.some((other, place) => place !== at && other === seen[at]);
    return who.kind === "person"
      ? spellings(who.name, who.username, shared, columns)
      : [whole[at] ?? ""];
  });

  for (;;) {
    const names = options.map(([first = "?"]) => first);
    const read = names.map((name, at): Reading => {
      if (name === whole[at]) return { looks: seen[at] ?? "", stem: null };
      return { looks: looks(name), stem: name.endsWith("…") ? looks(name.slice(0, -1)) : null };
    });
    const clashing = read.map(
      (own, at) =>
        everyone[at]?.kind === "person" && read.some((other) => other !== own && alike(other, own)),
    );
    const changing = options.filter((left, at) => left.length > 1 && clashing[at]);
    if (changing.length === 0) {
      // Someone who is really called "Sam #2" must not be taken for the second Sam.
      const numbered = (at: number) =>
        clashing[at] || (clashing.includes(true) && /#\d+$/.test(read[at]?.looks ?? ""));
      return names.map((name, at) => (numbered(at) ? `${name} #${at + 1}` : name));
    }
    for (const left of changing) left.shift();
  }
}

/** The same, as markdown. */
export function nameTexts(
  t: Catalogue,
  everyone: readonly Contestant[],
  columns = Infinity,
): string[] {
  return distinctNames(t, everyone, columns).map(asText);
}

/** Looks up the names for one screen. Each person is named once, however many lines they are in. */
export async function namesByPlayer(
  tx: Transaction,
  t: Catalogue,
  players: readonly (string | null)[],
  guildId: string | null,
  columns: number,
) {
  const keys = [...new Set(players)];
  const names = nameTexts(t, await contestants(tx, keys, guildId), columns);
  return (player: string | null) => names[keys.indexOf(player)] ?? "";
}

/** For someone who is alone on their screen. */
export function nameText(t: Catalogue, who: Contestant, columns = Infinity): string {
  return nameTexts(t, [who], columns).join();
}
