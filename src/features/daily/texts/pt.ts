import { fromNow } from "../../../i18n/markup.ts";
import { number } from "../../../i18n/texts/pt.ts";
import type { en } from "./en.ts";

export const pt: typeof en = {
  name: "Enigma do dia",
  title: (day) => `Enigma do dia nº ${day}`,
  howTo: (wins, rounds) =>
    `A CPU segue uma regra secreta, hoje a mesma para todo mundo. Descubra qual é e ganhe ${wins} rodadas seguidas em até ${rounds}.`,
  run: (wins, needed) => `Sequência: ${wins} de ${needed}`,
  round: (round, most) => `Rodada ${round} de ${most}`,
  legend: "🟩 vitória · ⬜ empate · ⬛ derrota",
  solved: (rounds) => `Resolvido em ${rounds} rodadas`,
  unsolved: (rounds) => `Não resolvido em ${rounds} rodadas`,
  streak: (days) => `Resolvidos em sequência: ${number(days)}`,
  forgiven: (hours) =>
    `Pular um dia não quebra a sequência se houver até ${hours} horas entre duas soluções.`,
  tally: (won, tied, lost) => `Vitórias: ${won}, empates: ${tied}, derrotas: ${lost}`,
  next: (when) => `Uma tentativa por dia. Próximo enigma: ${when}`,
  share: "Compartilhar",
  play: "Jogar",
  rules: {
    comma: ", ",
    cycle: (hands) => `A regra: a CPU repete ${hands}.`,
    answers: (pairs) => `A regra: a CPU responde à sua última jogada. ${pairs}.`,
    answer: (yours, its) => `${yours} → ${its}`,
    outcome: (won, lost, tied) =>
      `A regra: depois de ganhar, a CPU joga ${won}; depois de perder, ${lost}; depois de um empate, ${tied}.`,
    every: (usually, rounds, instead) =>
      `A regra: a CPU joga ${usually}, mas nas rodadas ${rounds} etc., ${instead}.`,
    responses: {
      yours: {
        same: "a sua última jogada",
        winner: "o que ganha da sua última jogada",
        loser: "o que perde para a sua última jogada",
      },
      "its-own": {
        same: "de novo a última jogada dela",
        winner: "o que ganha da última jogada dela",
        loser: "o que perde para a última jogada dela",
      },
      "yours-before": {
        same: "a sua penúltima jogada",
        winner: "o que ganha da sua penúltima jogada",
        loser: "o que perde para a sua penúltima jogada",
      },
    },
  },
  record: (solved, begun) => `Resolvidos: ${number(solved)} de ${number(begun)}`,
  streaks: (current, best) =>
    `Resolvidos em sequência: ${number(current)} (recorde: ${number(best)})`,
  distribution: "Pelo número de rodadas:",
  rounds: "Rodadas",
  recap: {
    title: (day) => `O enigma de ontem, nº ${day}`,
    players: (count) => `Participantes no total: ${number(count)}`,
    run: (days) => `Dias seguidos em que alguém daqui resolveu: ${number(days)}`,
    today: "O de hoje está esperando.",
    on: (channelId, time) => `Resumo diário: <#${channelId}> às ${time}`,
    next: (when) => `Próximo resumo: ${when}`,
    off: "Resumo diário: **desligado**",
    about: "Onde publicar toda manhã o ranking do enigma de ontem",
  },
  tables: {
    today: {
      empty: "Ninguém aqui terminou o enigma de hoje. Saia na frente com `/rps daily`.",
      legend: "Quem jogou hoje neste servidor. X: não resolvido.",
    },
    yesterday: {
      name: "Ontem",
      empty: "Ninguém aqui terminou o enigma de ontem.",
      legend: "Quem jogou ontem neste servidor. X é não resolvido.",
    },
  },
  commands: { daily: { about: "O enigma de hoje: descubra a regra secreta da CPU" } },
  refusals: {
    attempted: (next) => `Você já usou sua tentativa neste enigma. O próximo: ${fromNow(next)}`,
    closed: "Esse enigma já fechou. `/rps daily` abre o de hoje.",
    "earlier-round": (round) =>
      `Esse botão era de uma rodada anterior, então nada foi jogado. Você está na rodada ${round}: \`/rps daily\` traz o placar de volta.`,
    shared: "Você já publicou este resultado aqui.",
    barred:
      "Você não pode publicar resultados neste servidor. Quem o administra pode tirar o bloqueio.",
  },
  yesterdays: (when) =>
    `Este é o enigma de ontem. O de hoje abre quando você terminar. Prazo: ${when}`,
  nextIsOut: "O próximo enigma já saiu: `/rps daily`",
  hint: "A CPU pode repetir um ciclo ou reagir a rodadas anteriores, talvez com uma exceção em intervalos regulares.",
  fromRound: (round) => `A partir da rodada ${round}`,
};
