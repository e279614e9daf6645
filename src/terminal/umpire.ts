import { FORMATS, type FormatName, hasSets } from "../game/rules/format.ts";
import type { Move, Pair } from "../game/rules/move.ts";
import type { Progress } from "../game/rules/progress.ts";
import { type Score, scoreText, setsWon } from "../game/rules/score.ts";
import { tellCall, tellRound } from "../i18n/commentary.ts";
import type { Catalogue } from "../i18n/languages.ts";
import type { Named } from "../i18n/named.ts";
import { MAX_LINE, TOO_LONG } from "./lines.ts";
import type { Terminal } from "./terminal.ts";
import { parseMove, printable } from "./typed.ts";

/** By the side that won. The player is side 0. */
const TONES = ["good", "bad"] as const;

export type Umpire = ReturnType<typeof createUmpire>;

/** All that is said and asked during a match. */
export function createUmpire(t: Catalogue, { say, ask }: Terminal, formatName: FormatName) {
  const format = FORMATS[formatName];
  const texts = t.terminal.match;
  const players: Pair<Named> = [
    { name: t.terminal.player, who: "you" },
    { name: t.game.computer, who: "computer" },
  ];

  return {
    openMatch(): void {
      say(texts.title({ format: t.game.formats[formatName] }), "strong");
      say(texts.howTo, "quiet");
    },

    openSet({ sets }: Score): void {
      if (format.setsToWin === 1) return;
      say();
      say(texts.set({ number: sets.length + 1 }), "strong");
    },

    /** Null once the player has gone. */
    async askMove(): Promise<Move | null> {
      say();
      for (;;) {
        const line = await ask(texts.prompt);
        if (line === null) return null;
        const move = line !== TOO_LONG && parseMove(t, line);
        if (move) return move;
        say(
          line === TOO_LONG
            ? texts.tooLong({ limit: MAX_LINE })
            : texts.notAMove({ typed: printable(line) }),
          "warning",
        );
      }
    },

    callRound(progress: Progress): void {
      const { last } = progress;
      if (!last) return;
      say(
        texts.throws({ own: t.game.thrown[last.throws[0]], theirs: t.game.thrown[last.throws[1]] }),
      );
      say(
        t.sentences(...tellRound(t, format, progress, players)),
        last.won ? TONES[last.won.side] : undefined,
      );
    },

    callPoints(score: Score): void {
      say(tellCall(t, format, score, players), "strong");
    },

    callGames([own, theirs]: Pair<number>): void {
      if (hasSets(format)) say(texts.games({ own, theirs }), "strong");
    },

    callSets(score: Score): void {
      const [own, theirs] = setsWon(score);
      if (format.setsToWin > 1) say(texts.sets({ own, theirs }), "strong");
    },

    closeMatch({ score, over, rounds }: Progress): void {
      const tally = scoreText(format, score);
      const call = tellCall(t, format, score, players);
      say();
      if (score.winner === 0) say(texts.won({ score: tally }), "good");
      else if (score.winner === 1) say(texts.lost({ score: tally }), "bad");
      else if (over) say(texts.drawn({ rounds, score: tally }), "strong");
      else
        say(
          hasSets(format) ? texts.stoppedInSet({ sets: tally, call }) : texts.stopped({ call }),
          "strong",
        );
    },
  };
}
