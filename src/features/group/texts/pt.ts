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
  lotMark: "🎲 posição por sorteio",
  first: (name) => `${name} ficou em 1º lugar`,
  last: (name) => `Último lugar: ${name}`,
  lapsed: "Entrou pouca gente, então nada foi decidido.",
  calledOff: "Cancelado: os cliques não chegavam até mim.",
  reveal: "Revelar",
  again: "De novo",
  reasons: {
    same: (hand) => `Todo mundo jogou ${hand}: segue o empate.`,
    even: "As três jogadas por igual: segue o empate.",
    rarest: "Saíram as três jogadas: a mais rara fica na frente.",
    level: (beats) => `Duas saíram o mesmo número de vezes: ${beats}`,
    absent: "Não jogou, então fica atrás.",
    absentByLot: "Não jogaram, então ficam atrás, por sorteio.",
    byLot: (rounds) => `${rounds} rodadas de empate: decidido por sorteio.`,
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
    "too-few": "Pelo menos duas pessoas precisam jogar antes.",
    over: "Este grupo já terminou. Comece outro com `/rps group`.",
    "already-again": "O próximo já foi publicado. Procure mais abaixo.",
    "nobody-here": "Ninguém mais veria o grupo aqui. Tente num servidor ou num grupo privado.",
    barred:
      "Você não pode jogar contra outras pessoas neste servidor. Quem o administra pode liberar.",
  },
  waitingFor: (names) => `Esperando ${names}`,
};
