import type { APIEmbedField } from "discord.js";
import type { Answer, Context, Row } from "../../discord/reply.ts";
import type { Move } from "../../game/rules/move.ts";
import { Hook } from "../../runtime/hooks.ts";
import type { Session } from "../players/session.ts";

// How later features show their games to `/rps score` and `/rps move`.

export interface GameList {
  readonly fields: APIEmbedField[];
  readonly rows: Row[];
}

/** What follows the slow duels in a player's own `/rps score`. */
export const gameLists = new Hook<(ctx: Context, session: Session) => Promise<GameList>>();

export interface GameKind {
  /** As in a session's `lastGame`. */
  readonly kind: string;
  /** The player's games that can take a throw, with how many they have made in each. */
  open(ctx: Context, session: Session): Promise<{ id: string; label: string; throws: number }[]>;
  /** Throws, or says why not. `move` is null for a replayed command. */
  move(ctx: Context, id: string, move: Move | null): Answer;
}

/** What `/rps move` can mean, besides a match. */
export const otherGames = new Hook<GameKind>();
