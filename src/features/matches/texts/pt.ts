import { chance, counted, number } from "../../../i18n/texts/pt.ts";
import type { en } from "./en.ts";

export const pt: typeof en = {
  board: {
    title: (first, second) => `${first} x ${second}`,
    chooseThrow: "Escolha sua jogada.",
    round: (round) => `Rodada ${number(round)}`,
    roundsPlayed: (rounds) => counted(rounds, "rodada", "rodadas"),
    wins: (name) => `${name} vence`,
    draw: "Empate",
    noResult: "Sem resultado",
    resigned: (name) => `${name} desistiu.`,
    outOfTime: (name) => `${name} estourou o tempo.`,
    voided: "Partida anulada pela moderação.",
    outOfRounds: (rounds) => `O limite é de ${counted(rounds, "rodada", "rodadas")}.`,
    abandoned: "Partida cancelada antes da primeira rodada.",
    lapsed: "Ninguém voltou para terminar.",
    commitment: (digits) => `Lacrado antes do jogo: ${digits}`,
    chance,
    record: "Súmula",
    resign: "Desistir",
    rematch: "Revanche",
    interrupted: "Cancelado: não consegui falar com os jogadores.",
    roundOver: (round) =>
      `Esse botão era da rodada ${number(round)}, que já passou. Nenhuma jogada foi feita.`,
    bothThrew: (move) => `Os dois jogaram ${move}.`,
    saved: { game: "Game point salvo!", set: "Set point salvo!", match: "Match point salvo!" },
    length: "Duração",
    level: "Nível",
    pickFirst: "Jogue para começar, ou ajuste antes.",
  },
  story: {
    turningPoint: (score, round, chance) =>
      `Ponto de virada: ${score} na rodada ${round}, com ${chance} de chance.`,
    saved: (name, points) => `${name} salvou ${counted(points, "match point", "match points")}.`,
    longestRun: (name, points) =>
      `Maior sequência: ${counted(points, "ponto", "pontos")}, de ${name}.`,
    giveaway: (name, habit, followed, chances) =>
      `Uma mania entregou ${name}: ${habit} (${counted(followed, "vez", "vezes")} em ${number(chances)}).`,
    chart: (name) => `Chance de vitória de ${name}:`,
    comeback: (score) => `Virada depois do ${score}!`,
    chartAlt: (name, lowest, highest) =>
      `Gráfico da chance de vitória de ${name}, ponto a ponto. Vai de ${lowest} a ${highest}.`,
  },
  duel: {
    stakes: (stakes) => `Valendo: ${stakes}`,
    rated: "Ranqueado",
    unrated: {
      asked: "Amistoso, por escolha",
      short: "Amistoso: mais curto que um game",
      "no-server": "Amistoso: fora de um servidor que adicionou o bot",
      "new-account": "Amistoso: uma das contas tem menos de 7 dias",
      "pair-limit": "Amistoso: esta dupla já jogou 3 duelos ranqueados hoje",
    },
    waitingForBoth: "Faltam as duas jogadas.",
    hasThrown: (name) => `${name} já jogou.`,
    timeEnds: (name, when) => `Prazo de ${name}: ${when}`,
    lapses: (when) => `Expira: ${when}`,
    call: (mentions, when) => `${mentions}, é hora de jogar. Fim do tempo: ${when}`,
    findBoard: "`/rps play` traz o placar de volta.",
    elsewhere: (channelId) => `Seu duelo está rolando em <#${channelId}>. Vá até lá para jogar.`,
    over: "Seu duelo já acabou, então essa jogada não valeu.",
  },
  career: {
    tally: ({ win, loss, draw }) =>
      [
        counted(win, "vitória", "vitórias"),
        counted(loss, "derrota", "derrotas"),
        ...(draw > 0 ? [counted(draw, "empate", "empates")] : []),
      ].join(", "),
    record: "No total",
    duelRecord: (tally) => `Duelos: ${tally}`,
    soloRecord: (level, tally) => `Computador (${level}): ${tally}`,
    noRecord: "Nenhuma partida concluída ainda.",
    streak: (current, best) => `Vitórias seguidas: ${number(current)} (recorde: ${number(best)})`,
    scope: "Todos os servidores e temporadas, valendo ou não.",
  },
  resign: {
    ask: "Desistir desta partida? Vai contar como derrota.",
    askUnplayed: "Cancelar esta partida? Nenhuma rodada foi jogada, então nada fica registrado.",
    done: "Você desistiu.",
    doneUnplayed: "Partida cancelada. Nada foi registrado.",
  },
  alreadyPlaying: {
    ask: (terms) =>
      `Você já tem uma partida contra o computador. Quer continuar, ou desistir (conta como derrota) e começar esta: **${terms}**?`,
    resume: "Continuar",
    restart: "Desistir e recomeçar",
    movedOn: "A partida andou desde que perguntei, então nada foi alterado.",
    started: "Sua nova partida já começou: o placar está logo acima.",
  },
  score: {
    live: "`/rps play` traz o placar aqui para baixo.",
    watching: "Esta partida está em andamento.",
    chances: "Chance de vitória",
    commitment: "Compromisso com a semente do computador (SHA-256)",
    none: "Não há partida para mostrar aqui.",
    last: "Nenhuma partida em andamento. Este é o último resultado.",
    seed: "A semente",
  },
  record: (file) =>
    `Aqui está a partida, com a semente que fixou as jogadas do computador. Para conferir, rode \`npm run verify -- ${file}\` numa cópia do código do Rochambeau.`,
  commands: {
    play: {
      about: "Comece uma partida, desafie alguém ou traga seu placar de volta",
      opponent: "Quem desafiar. Deixe em branco para enfrentar o computador",
      level: "Como o computador joga",
      rated: "Se o duelo vale para o ranking (por padrão, vale)",
      stakes: "O que está valendo, por exemplo: quem perder paga o almoço",
      format: "Quanto dura a partida",
      private: "Mostre o placar só para você",
    },
    move: { about: "Faça uma jogada na sua partida", choice: "Sua jogada" },
    score: {
      about: "Veja o placar ao vivo ou o último resultado",
      player: "De quem. Por padrão, o seu",
    },
    resign: { about: "Desista da sua partida" },
    challenge: "Desafiar para RPS",
  },
  refusals: {
    "no-match": "Você não tem partida em andamento. Comece uma com `/rps play`.",
    "never-played": "Ainda não há partida para mostrar. Comece uma com `/rps play`.",
    "not-your-match": "Esta partida é de outra pessoa. Comece a sua com `/rps play`.",
    "match-gone": "Esta partida não está mais guardada. Comece outra com `/rps play`.",
    "no-record": "Só partidas concluídas contra o computador têm súmula. Termine primeiro.",
    "match-over": "Essa partida já acabou. Comece outra com `/rps play`.",
    "nothing-to-show": "Essa pessoa ainda não jogou. Mande um desafio com `/rps play`.",
    "in-duel":
      "Você já está em um duelo. Onde ele está sendo jogado, `/rps play` o mostra de novo e com `/rps resign` você desiste.",
    "rival-cannot-see":
      "Essa pessoa não veria o placar aqui. Faça o desafio em um canal que vocês tenham em comum.",
    "cannot-post-publicly":
      "Ninguém mais veria um placar aqui. Peça a quem administra o servidor para me adicionar ou permitir apps externos.",
    "solo-option":
      "`level` e `private` são para partidas contra o computador. Um duelo é público: deixe os dois de fora.",
    "duel-option": "`stakes` e `rated` são para duelos. Adicione um `opponent` ou use `/rps open`.",
    "already-thrown": (move) => `Você já jogou ${move} nesta rodada, e é essa jogada que vale.`,
    "terms-fixed":
      "A primeira jogada já foi feita, então a duração e o nível não mudam mais. `/rps play` com outras opções começa de novo.",
    "old-board": "Este placar foi substituído. Use o mais novo, que `/rps play` traz de volta.",
    "not-offered": "Essa opção não existe. Escolha uma do menu.",
  },
};
