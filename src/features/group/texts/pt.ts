import type { en } from "./en.ts";

export const pt: typeof en = {
  start: "Em grupo",
  throwToJoin: "Jogue para entrar. Todas as posições estão em jogo.",
  joined: (count) => `Participantes: ${count}`,
  hostReveals: (host) => `As jogadas ficam escondidas até ${host} revelar.`,
  reveals: (when) => `Prazo para revelar: ${when}`,
  lapses: (when) => `Prazo para juntar duas pessoas: ${when}`,
  throwAgain: (round) => `Rodada ${round}: quem empatou joga de novo.`,
  thrownMark: "✅ já jogou",
  rarestFirst: "Quando saem as três jogadas, a mais rara fica na frente.",
  first: (name) => `${name} ficou em 1º lugar`,
  last: (name) => `Último lugar: ${name}`,
  lapsed: "Entrou pouca gente, então nada foi decidido.",
  cancelled: "Cancelado por quem começou, então nada foi decidido.",
  cancel: "Cancelar",
  reveal: "Revelar",
  again: "De novo",
  reasons: {
    inRound: (round, why) => `Rodada ${round}: ${why}`,
    comma: ", ",
    beat: (hands) => `venceu ${hands}`,
    lost: (hands) => `perdeu para ${hands}`,
    rarer: (hands) => `mais rara que ${hands}`,
    commoner: (hands) => `mais comum que ${hands}`,
    same: "mesma jogada, segue o empate",
    even: "as três por igual, segue o empate",
    ahead: "à frente de quem não jogou",
    absent: "não jogou a tempo",
    excluded: "fora do jogo, então fica atrás",
    stuck: (rounds) => `${rounds} empates`,
    byLot: "posição por sorteio",
    earlier: "Decidido numa rodada anterior",
  },
  commands: {
    group: {
      about: "Um jokenpô para o grupo todo: de 2 a 25 pessoas, do primeiro ao último lugar",
      stakes: "O que está em jogo, por exemplo: quem perder paga o almoço",
    },
  },
  refusals: {
    "already-thrown": (move) => `Você já jogou ${move} nesta rodada, e é essa jogada que vale.`,
    full: (most) => `Este grupo está cheio, com ${most} pessoas. Comece outro com \`/rps group\`.`,
    "too-late":
      "As primeiras jogadas já foram mostradas, então é tarde para entrar. Comece outro grupo com `/rps group`.",
    settled: "Sua posição já está definida, então você não precisa mais jogar.",
    "earlier-round": (round) =>
      `Esse botão era de uma rodada anterior. O grupo está na rodada ${round}.`,
    "not-host":
      "Só quem começou o grupo pode mostrar as jogadas antes da hora. Senão, isso acontece sozinho.",
    "not-yours": "Só quem começou o grupo pode cancelá-lo.",
    "under-way":
      "As jogadas já foram mostradas, então é tarde para cancelar. O grupo vai até o fim.",
    "too-few": "Pelo menos duas pessoas precisam jogar antes.",
    over: "Este grupo já terminou. Comece outro com `/rps group`.",
    "already-again": "O próximo já foi publicado. Procure mais abaixo.",
    "nobody-here": "Ninguém mais veria o grupo aqui. Tente num servidor ou num grupo privado.",
    barred:
      "Você não pode jogar contra outras pessoas neste servidor. Quem o administra pode liberar.",
  },
  waitingFor: (names) => `Esperando ${names}`,
};
