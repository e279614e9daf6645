import { chance, counted, named, number } from "../../../i18n/texts/pt.ts";
import type { en } from "./en.ts";

export const pt: typeof en = {
  board: {
    title: (first, second) => `${first} x ${second}`,
    chooseThrow: "Escolha sua jogada.",
    takenBy: "quem ganhou",
    round: (round) => `Rodada ${number(round)}`,
    roundsPlayed: (rounds) => counted(rounds, "rodada", "rodadas"),
    wins: (name) => `${name} vence`,
    draw: "Empate",
    noResult: "Sem resultado",
    resigned: (name) => `${name} desistiu.`,
    outOfTime: (name) => `${name} estourou o tempo.`,
    neitherCame: "Ninguém chegou a jogar.",
    didNotCome: (name) => `${name} não apareceu.`,
    voided: "Partida anulada pela moderação.",
    outOfRounds: (rounds) => `O limite é de ${counted(rounds, "rodada", "rodadas")}.`,
    abandoned: "Partida cancelada antes da primeira rodada.",
    lapsed: "Ninguém voltou para terminar.",
    commitment: (digits) => `Já lacrado: ${digits}`,
    chance,
    record: "Súmula",
    resign: "Desistir",
    rematch: "Revanche",
    remembers: "A CPU lembra como você joga.",
    harder: "Mais difícil",
    interrupted: "Cancelado: passei tempo demais fora do ar ou sem conseguir avisar ninguém.",
    roundOver: (round) =>
      `Esse botão era da rodada ${number(round)}, que já passou. Nenhuma jogada foi feita.`,
    bothThrew: (move) => `Mesma jogada: ${move}.`,
    saved: { game: "Salvou o game!", set: "Salvou o set!", match: "Salvou a partida!" },
    length: "Duração",
    level: "Nível",
    pickFirst: "Jogue já ou mude as opções antes.",
  },
  story: {
    turningPoint: (score, round, chance) =>
      `Ponto de virada: ${score} na rodada ${round}, com ${chance} de chance.`,
    saved: (name, points) =>
      `${named(name, "A")} salvou ${counted(points, "match point", "match points")}.`,
    longestRun: (name, points) =>
      `Maior sequência: ${counted(points, "ponto", "pontos")} para ${named(name)}.`,
    giveaway: (name, habit, followed, chances) =>
      `Uma mania entregou ${named(name)}: ${habit} (${counted(followed, "vez", "vezes")} em ${number(chances)}).`,
    chart: (name) => `Chance de ${named(name)} vencer:`,
    comeback: (score) => `Virada depois do ${score}!`,
    chartAlt: (name, lowest, highest) =>
      `Gráfico da chance de ${named(name)} vencer, ponto a ponto. Vai de ${lowest} a ${highest}.`,
  },
  duel: {
    stakes: (stakes) => `Valendo: ${stakes}`,
    unsettled: (stakes) => `Sem decisão, ninguém deve nada: ${stakes}`,
    rated: "Ranqueado",
    unrated: {
      asked: "Amistoso, por escolha",
      short: "Amistoso: mais curto que um game",
      "no-server": "Amistoso: fora de um servidor que adicionou o bot",
      "new-account": "Amistoso: uma das contas tem menos de 7 dias",
      "pair-limit": "Amistoso: esta dupla já jogou 3 duelos ranqueados hoje",
    },
    waitingForBoth: "Faltam as duas jogadas.",
    throwNow: "Sua vez.",
    hasThrown: (name) => `${name} já jogou.`,
    timeEnds: (name, when) => `Prazo de ${name}: ${when}`,
    lapses: (when) => `Expira: ${when}`,
    call: (mentions, when) => `${mentions}, é hora de jogar. Prazo: ${when}`,
    seriesLead: (name, figures) => `${name} lidera por ${figures}`,
    seriesLevel: (figures) => `Empate em ${figures}`,
    finished: (mentions) => `${mentions}, o duelo terminou.`,
    reminder: (mentions, when) => `${mentions}, um lembrete: é a sua vez. Prazo: ${when}`,
    elsewhere: (channelId) => `Seu duelo está rolando em <#${channelId}>. Vá até lá para jogar.`,
    over: "Seu duelo já acabou, então essa jogada não valeu.",
  },
  slow: {
    name: "Por turnos",
    list: "Duelos por turnos",
    sealed: (name, count) => `${name} selou ${count}`,
    noneSealed: "Nada selado",
    turn: (name) => `É a vez de ${name}.`,
    maySeal: (name, count) => `${name} pode selar mais ${count}.`,
    eitherThrows: "Qualquer um pode jogar.",
    sealUpTo: (most) =>
      `Aperte uma mão para selá-la. Dá para adiantar ${most}, e eu chamo seu rival.`,
    meetThenSeal: (most) => `Jogue uma mão contra cada uma selada. Depois sele até ${most} suas.`,
    whileAway: (name) => `Enquanto ${name} estava fora:`,
    latest: "Últimas rodadas:",
    deadline: (when) => `Prazo: ${when}`,
    yourTurn: "sua vez",
    theirTurn: "vez do rival",
    won: "você venceu",
    lost: "você perdeu",
    undecided: "ninguém venceu",
    staleButton: "Esse botão estava desatualizado, então nada foi jogado.",
    inSolo: "Sua partida contra a CPU",
    inSlow: (name) => `Seu duelo por turnos com ${name}`,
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
    soloRecord: (level, tally) => `CPU (${level}): ${tally}`,
    noRecord: "Nenhuma partida concluída ainda.",
    streak: (current, best) => `Vitórias seguidas: ${number(current)} (recorde: ${number(best)})`,
    scope: "Soma servidores, temporadas e amistosos.",
  },
  resign: {
    ask: "Desistir desta partida? Vai contar como derrota.",
    askUnplayed: "Cancelar esta partida? Nenhuma rodada foi jogada, então nada fica registrado.",
    done: "Você desistiu.",
    doneUnplayed: "Partida cancelada. Nada foi registrado.",
  },
  alreadyPlaying: {
    ask: (terms) =>
      `Você já tem uma partida contra a CPU. Quer continuar, ou desistir (conta como derrota) e começar esta: **${terms}**?`,
    resume: "Continuar",
    restart: "Desistir e recomeçar",
    movedOn: "A partida andou desde que perguntei, então nada foi alterado.",
    started: "Sua nova partida já começou: o placar está logo acima.",
  },
  score: {
    live: "`/rps play` traz o placar aqui para baixo.",
    watching: "Esta partida está em andamento.",
    chances: "Chance de vitória",
    none: "Não há partida para mostrar aqui.",
    last: "Nada em jogo. Este é o último resultado.",
  },
  record: {
    sealed:
      "A semente da CPU fica lacrada até o fim da partida. Guarde este hash e, no final, aperte **Súmula** de novo para conferir.",
    revealed: (file) =>
      `Aqui está a partida, com a semente que fixou as jogadas da CPU. Para conferir, rode \`npm run verify -- ${file}\` numa cópia do código do Rochambeau.`,
    commitment: "Hash da semente da CPU (SHA-256)",
    seed: "A semente",
    memory: "O que ela lembrava de você (o hash é de seed:memory)",
  },
  commands: {
    play: {
      about: "Comece uma partida, desafie alguém ou traga seu placar de volta",
      opponent: "Quem desafiar. Deixe em branco para enfrentar a CPU",
      level: "Como a CPU joga",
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
    challenge: "Desafiar no jokenpô",
  },
  refusals: {
    "no-match": "Você não tem partida em andamento. Comece uma com `/rps play`.",
    "none-opened": "Abra primeiro um dos seus duelos por turnos. Eles estão em `/rps score`.",
    "never-played": "Ainda não há partida para mostrar. Comece uma com `/rps play`.",
    "not-your-match": "Esta partida é de outra pessoa. Comece a sua com `/rps play`.",
    "match-gone": "Esta partida não está mais guardada. Comece outra com `/rps play`.",
    "no-record": "Só partidas contra a CPU têm súmula. Comece uma com `/rps play`.",
    "own-record":
      "Esta súmula contém o que a CPU lembrava das partidas anteriores de quem jogou, então só essa pessoa pode recebê-la.",
    "match-over": "Essa partida já acabou. Comece outra com `/rps play`.",
    "nothing-to-show": "Essa pessoa ainda não jogou. Mande um desafio com `/rps play`.",
    "in-duel":
      "Você já está em um duelo. Onde ele está sendo jogado, `/rps play` o mostra de novo e com `/rps resign` você desiste.",
    "nobody-here": "Ninguém mais veria o placar aqui. Tente num servidor ou num grupo privado.",
    "rival-cannot-see":
      "Essa pessoa não veria o placar aqui. Faça o desafio em um canal que vocês tenham em comum.",
    "solo-option":
      "`level` e `private` são para partidas contra a CPU. Um duelo é público: deixe os dois de fora.",
    "duel-option": "`stakes` e `rated` são para duelos. Adicione um `opponent` ou use `/rps open`.",
    "already-thrown": (move) => `Você já jogou ${move} nesta rodada, e é essa jogada que vale.`,
    "terms-fixed":
      "A primeira jogada já foi feita, então a duração e o nível não mudam mais. `/rps play` com outras opções começa de novo.",
    "far-ahead": (ahead, rival) =>
      `Você está ${ahead} jogadas à frente, que é o máximo. É a vez de ${rival}.`,
    "old-board": "Este placar foi substituído. Use o mais novo, que `/rps play` traz de volta.",
    "not-offered": "Essa opção não existe. Escolha uma do menu.",
  },
};
