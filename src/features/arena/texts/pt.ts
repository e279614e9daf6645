import type { en } from "./en.ts";

export const pt: typeof en = {
  name: "Arena",
  minutes: "Quanto dura uma arena. 20 por padrão",
  playNext: "Próximo duelo",
  howItWorks: (minutes) =>
    `${minutes} minutos de duelos, um atrás do outro. Ninguém é eliminado, e vence quem fizer mais pontos.`,
  joinForPing: "Entre, e eu chamo você no início. Também dá para chegar depois.",
  firstArePinged: (most) =>
    `Só posso chamar os ${most} primeiros no início. Qualquer um pode jogar, mesmo chegando depois.`,
  scoring:
    "Uma vitória vale 1, e 2 a partir da terceira seguida (🔥). No empate, vence quem jogou menos duelos, depois quem chegou antes.",
  begun: "Começou. Aperte **Próximo duelo** a cada duelo.",
  over: "Já terminou.",
  ends: (when) => `Termina: ${when}`,
  lastDuels: "O tempo acabou. Os últimos duelos estão terminando.",
  noResults: "Ainda sem resultados. Aperte **Próximo duelo** para entrar.",
  playing: (names) => `Jogando: ${names}`,
  entrants: (count) => `Participantes: ${count}`,
  longest: (name, wins) => `Maior sequência: ${wins}, de ${name}`,
  noTitle: (name, wins) =>
    `${name} liderou, mas o título exige ${wins} vitórias jogadas. Não há campeão.`,
  winsFirst: (wins) => `Quem tem ${wins} vitórias jogadas fica à frente.`,
  noDuels: "Nenhum duelo foi concluído, então não há campeão.",
  looking: "Procurando um rival…",
  becomesBoard: "Fique aqui: esta mensagem vira o seu placar.",
  looksUntil: (when) => `Paro de procurar: ${when}`,
  resting: (when) => `Depois de um abandono você espera um minuto. Começo a procurar: ${when}`,
  stopLooking: "Parar de procurar",
  stopped: "Parei de procurar.",
  noMoreDuels: "Não há mais duelos para você nesta arena.",
  standing: (place, points) => `nº ${place} · ${points} ${points === 1 ? "pt" : "pts"}`,
  firstDuel: "primeiro duelo",
  uncounted: "Este duelo não contou na tabela.",
  forfeitOnce: "Um rival que abandona sem estar perdendo só dá ponto uma vez.",
  askResign: "Abandonar este duelo? Seu rival pontua, e você espera um minuto.",
  columns: { points: "Pts", duels: "Duelos" },
  refusals: {
    "time-up":
      "O tempo acabou, e ninguém mais é emparelhado. O pódio vem depois dos últimos duelos.",
    full: (most) => `A arena está cheia, com ${most} participantes.`,
    departed:
      "Você apagou seus dados durante esta arena, então está fora dela. Pode jogar a próxima.",
    "not-looking": "Não estou procurando um rival para você.",
    "starts-itself": "Esta arena começa sozinha, no horário indicado.",
    "too-long": (format, needs, minutes, fitting) =>
      `\`${format}\` precisa de uma arena de ${needs} minutos. Aumente \`minutes\` ou escolha um formato que caiba em ${minutes}: ${fitting}.`,
    "no-leaving": "Já começou. Para parar, basta não pedir mais duelos.",
  },
};
