import type { en } from "./en.ts";

export const pt: typeof en = {
  tells: {
    name: "O que te entrega",
    after: {
      any: "Por hábito",
      win: "Ao ganhar uma rodada",
      loss: "Ao perder uma rodada",
      draw: "Ao empatar",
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
    tell: (when, hand) => `${when}, você joga ${hand}.`,
    seldom: (when, hand) => `${when}, você raramente joga ${hand}.`,
    count: (followed, chances, luck) => `${followed} vezes em ${chances} (ao acaso: ${luck})`,
    advice: (hand) => `Se alguém já notou, prefira ${hand}.`,
    none: "Nada aparece ainda. Um hábito é apontado quando o acaso já não o explica.",
    scope: (rounds, most) =>
      `Rodadas contadas: ${rounds}. Só valem as últimas ${most}, de partidas encerradas. Só você vê isto.`,
  },
  saw: {
    name: "O que ela viu",
    summary: (right, guesses, luck) =>
      `Palpites certos: **${right} de ${guesses}**\nO acaso daria cerca de ${luck}.`,
    columns: "Rodada, palpite, certeza → sua jogada",
    right: "Acertou o palpite.",
    noIdea: "Ela não tinha nenhuma pista.",
    bluff: "Ela não seguiu o palpite, para despistar você.",
    more: "`/rps stats` mostra o que te entrega.",
  },
  refusals: {
    "not-yours":
      "Isso mostra como ler quem jogou, então só essa pessoa pode ver. Experimente: `/rps play level:hard`.",
  },
};
