import type { en } from "./en.ts";

export const es: typeof en = {
  tells: {
    name: "Lo que te delata",
    after: {
      any: "Por costumbre",
      win: "Tras ganar una ronda",
      loss: "Tras perder una ronda",
      draw: "Tras empatar",
    },
    afterHand: (hand) => `Tras sacar ${hand}`,
    hands: {
      own: {
        0: "la misma mano otra vez",
        1: "la mano siguiente (✊→✋→✌️)",
        2: "la mano anterior (✊→✌️→✋)",
      },
      theirs: {
        0: "la última mano de tu rival",
        1: "lo que gana a la última mano de tu rival",
        2: "lo que pierde con la última mano de tu rival",
      },
    },
    tell: (when, hand) => `${when} sacas ${hand}.`,
    seldom: (when, hand) => `${when} rara vez sacas ${hand}.`,
    count: (followed, chances, luck) => `${followed} veces de ${chances} (al azar: ${luck})`,
    advice: (hand) => `Si alguien lo ha notado, mejor saca ${hand}.`,
    none: "Aún no se nota nada. Un hábito aparece cuando el azar ya no lo explica.",
    scope: (rounds, most) =>
      `Rondas contadas: ${rounds}. Solo cuentan las últimas ${most}, de partidos terminados. Nadie más lo ve.`,
  },
  saw: {
    name: "Lo que vio",
    summary: (right, guesses, luck) =>
      `Aciertos: **${right} de ${guesses}**\nLo normal por azar: ${luck}.`,
    columns: "Ronda, su apuesta, certeza → tu jugada",
    right: "Acertó.",
    noIdea: "No tenía ninguna pista.",
    bluff: "No siguió su apuesta, para despistarte.",
    more: "`/rps stats` muestra lo que te delata.",
  },
  refusals: {
    "not-yours":
      "Eso muestra cómo leer a quien jugó, así que solo esa persona puede verlo. Pruébalo tú: `/rps play level:hard`.",
  },
};
