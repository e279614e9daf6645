import type { Transaction } from "../../db/transaction.ts";
import { asText, clip } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { type Session, sessionOf } from "./session.ts";

export type Contestant =
  | { readonly kind: "person"; readonly name: string }
  | { readonly kind: "computer" }
  | { readonly kind: "deleted" };

export function nameIn(session: Session, guildId: string | null): string {
  return (guildId && session.nicknames[guildId]) || session.name;
}

/** `guildId` is where the name will be shown. A null player is the computer. */
export async function contestant(
  tx: Transaction,
  player: string | null,
  guildId: string | null,
): Promise<Contestant> {
  if (player === null) return { kind: "computer" };
  const session = await sessionOf(tx, player);
  return session ? { kind: "person", name: nameIn(session, guildId) } : { kind: "deleted" };
}

/** Markdown for a contestant's name: whole, or cut to `columns`. */
export function nameText(t: Catalogue, who: Contestant, columns = Infinity): string {
  if (who.kind === "person") return asText(clip(who.name, columns));
  return who.kind === "computer" ? t.game.computer : t.game.deletedPlayer;
}
