import type { en } from "./en.ts";

export const es: typeof en = {
  tells: {
    name: "Lo que te delata",
    after: { any: "A menudo", win: "Tras ganar", loss: "Tras perder", draw: "Tras empatar" },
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
    tell: (when, hand, followed, chances) =>
      `${when} sacas ${hand}: ${followed} veces de ${chances}.`,
    advice: (hand) => `Para sorprender a quien lo haya notado, saca ${hand}.`,
    none: "Aún no se nota nada. Un hábito aparece cuando el azar ya no lo explica.",
    scope: (rounds) =>
      `El azar daría 1 de 3. De tus partidas terminadas; rondas contadas: ${rounds}. Solo tú puedes verlo.`,
  },
  saw: {
    name: "Lo que vio",
    summary: (right, guesses) =>
      `Adivinó **${right} de ${guesses}** de tus jugadas. El azar daría 1 de 3.`,
    columns: "Ronda, su apuesta, certeza → sacaste",
    right: "Acertó.",
    noIdea: "Aún no sabía nada de ti.",
    bluff: "No sacó lo que gana a su apuesta, por cautela o de farol.",
    more: "`/rps stats` muestra lo que te delata.",
  },
  refusals: {
    "not-yours":
      "Eso muestra cómo leer a quien jugó, así que solo esa persona puede verlo. Pruébalo tú: `/rps play level:hard`.",
  },
};
