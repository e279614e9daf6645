import type { en } from "./en.ts";

export const pt: typeof en = {
  tells: {
    name: "O que te entrega",
    after: {
      any: "Muitas vezes",
      win: "Depois de ganhar",
      loss: "Depois de perder",
      draw: "Depois de empatar",
    },
    afterHand: (hand) => `Depois de ${hand}`,
    hands: {
      own: {
        0: "a mesma mão de novo",
        1: "a mão seguinte (✊→✋→✌️)",
        2: "a mão anterior (✊→✌️→✋)",
      },
      theirs: {
        0: "a última mão do rival",
        1: "o que ganha da última mão do rival",
        2: "o que perde para a última mão do rival",
      },
    },
    tell: (when, hand, followed, chances) =>
      `${when} você joga ${hand}: ${followed} vezes em ${chances}.`,
    advice: (hand) => `Para surpreender quem já notou, jogue ${hand}.`,
    none: "Nada aparece ainda. Um hábito é apontado quando o acaso já não o explica.",
    scope: (rounds) =>
      `O acaso daria 1 em 3. Das suas partidas encerradas; rodadas contadas: ${rounds}. Só você vê isto.`,
  },
  saw: {
    name: "O que ela viu",
    summary: (right, guesses) =>
      `Ela adivinhou **${right} de ${guesses}** das suas jogadas. O acaso daria 1 em 3.`,
    columns: "Rodada, palpite, certeza → você jogou",
    right: "Acertou o palpite.",
    noIdea: "Ela ainda não sabia nada de você.",
    bluff: "Não jogou o que ganha do palpite, por cautela ou blefe.",
    more: "`/rps stats` mostra o que te entrega.",
  },
  refusals: {
    "not-yours":
      "Isso mostra como ler quem jogou, então só essa pessoa pode ver. Experimente: `/rps play level:hard`.",
  },
};
