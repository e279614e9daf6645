// Model-translated, and not yet checked by a native speaker.

import { numbersIn } from "../numbers.ts";
import type { en } from "./en.ts";

export const { number, plural, counted, percent, chance } = numbersIn("pt-BR");

const COMPUTER = "CPU";

/** The computer's name is a noun, which takes an article in a sentence. */
export const named = (name: string, article = "a") =>
  name === COMPUTER ? `${article} ${name}` : name;

export const pt: typeof en = {
  language: { name: "Português do Brasil", locales: ["pt-BR"] },
  sentences: (...each) => each.join(" "),
  game: {
    computer: COMPUTER,
    throws: { rock: "Pedra", paper: "Papel", scissors: "Tesoura" },
    thrown: { rock: "pedra", paper: "papel", scissors: "tesoura" },
    beats: {
      rock: "Pedra quebra tesoura.",
      paper: "Papel embrulha pedra.",
      scissors: "Tesoura corta papel.",
    },
    tie: "Empate.",
    throwAgain: "De novo!",
    won: {
      point: (name) => `Ponto para ${named(name)}.`,
      game: (name) => `Game para ${named(name)}.`,
      set: (name) => `Game e set para ${named(name)}.`,
      match: (name) => `Game, set e partida para ${named(name)}.`,
    },
    points: { 0: "0", 15: "15", 30: "30", 40: "40" },
    all: (points) => (points === "0" ? "Zero a zero" : `${points} iguais`),
    deuce: "Iguais",
    advantage: (name) => `Vantagem para ${named(name)}`,
    advantageMark: "AD",
    tiebreak: (points) => `Tiebreak ${points}`,
    bigPoint: {
      game: (call, name) => `${call}, game point para ${named(name)}`,
      set: (call, name) => `${call}, set point para ${named(name)}`,
      match: (call, name) => `${call}, match point para ${named(name)}`,
    },
    advantagePoint: {
      game: (call) => `${call}, game point`,
      set: (call) => `${call}, set point`,
      match: (call) => `${call}, match point`,
    },
    decidingPoint: (call) => `${call}, ponto decisivo`,
    levels: { random: "Aleatório", easy: "Fácil", hard: "Difícil" },
    habits: {
      rock: "abusar da pedra",
      paper: "abusar do papel",
      scissors: "abusar da tesoura",
      "cycle-up": "seguir o ciclo pedra, papel, tesoura",
      "cycle-down": "seguir o ciclo pedra, tesoura, papel",
      copy: "copiar a última jogada adversária",
      "beat-last": "jogar o que vence a última jogada adversária",
    },
    computerHabit: (habit) => `A mania da CPU: ${habit}.`,
    formats: {
      round: "Uma rodada",
      point: "Um ponto",
      "two-of-three": "Melhor de três",
      game: "Game",
      tiebreak: "Tiebreak",
      fast4: "Fast4",
      set: "Set",
      match: "Partida",
      tour: "Circuito",
      slam: "Slam",
    },
    deletedPlayer: "Perfil apagado",
    levelsExplained: {
      random: "Aleatório: ela sorteia cada jogada",
      easy: "Fácil: descubra a mania dela",
      hard: "Difícil: aprende e lembra de você",
    },
    formatsExplained: {
      round: "Uma rodada: pode dar empate (1 rodada)",
      point: "Um ponto: sem empate (1 ou 2 rodadas)",
      "two-of-three": "Melhor de três: 2 pontos (umas 4 rodadas)",
      game: "Game: 0, 15, 30, 40 (umas 10 rodadas)",
      tiebreak: "Tiebreak: até 7 pontos (umas 18 rodadas)",
      fast4: "Fast4: um set curto (umas 50 rodadas)",
      set: "Set: até 6 games (umas 100 rodadas)",
      match: "Partida: melhor de 3 sets (umas 250 rodadas)",
      tour: "Circuito: melhor de 3 sets, com tiebreaks (umas 250 rodadas)",
      slam: "Slam: melhor de 5 sets (umas 410 rodadas)",
    },
  },
  confirm: "Confirmar",
  neverMind: "Deixa pra lá",
  unchanged: "Nada mudou.",
  calledOff: "Cancelado: fiquei fora do ar ou sem conseguir avisar ninguém.",
  commands: {
    rps: "Pedra, papel e tesoura com placar de tênis",
    admin: "Gerencie o Rochambeau neste servidor",
  },
  refusals: {
    "unknown-button": "Não conheço esse botão. `/rps play` publica um placar novo.",
    "unknown-command":
      "Não conheço esse comando ou opção. Recarregue o Discord para atualizar a lista, ou veja `/rps help`.",
  },
  faults: {
    unavailable:
      "Não consigo acessar meu armazenamento, então isso não valeu. Sua partida está a salvo: tente de novo daqui a pouco.",
    full: "Meu armazenamento está cheio, então isso não valeu. Sua partida está a salvo: avise quem cuida deste bot.",
    uncertain:
      "Meu armazenamento está demorando a responder, então isso pode ter valido. Confira daqui a pouco com `/rps score`.",
    damaged: "Um registro salvo está danificado, então não mexi nele. Avise quem cuida deste bot.",
    newer:
      "Isso foi salvo por uma versão minha mais nova, então não mexi em nada. Quem cuida deste bot precisa atualizá-lo.",
    busy: "Estou sobrecarregado agora, então isso não valeu. Sua partida está a salvo: tente de novo daqui a pouco.",
    bug: "Algo deu errado do meu lado, e nada foi alterado. Tente de novo.",
  },
  terminal: {
    moveWords: { rock: ["pedra"], paper: ["papel"], scissors: ["tesoura", "t"] },
    player: "você",
    round: {
      accepts: "Digite pedra (1), papel (2) ou tesoura (3).",
      prompt: "Sua jogada?",
      computerMove: (move) => `Jogada da CPU: ${move}`,
      win: "Você venceu!",
      lose: "Você perdeu.",
      tie: "Deu empate.",
      notAMove: (typed) => `${typed} não é uma jogada. Jogue de novo com pedra, papel ou tesoura.`,
      tooLong: (limit) =>
        `Essa linha passa de ${number(limit)} caracteres. Jogue de novo com pedra, papel ou tesoura.`,
      noMove: "Não houve jogada, então nenhuma rodada foi disputada.",
    },
    match: {
      title: (format) => `Você x CPU · ${format}`,
      howTo: "Digite uma jogada e aperte Enter. Seus pontos vêm primeiro. Ctrl-C para sair.",
      prompt: "Pedra (1), papel (2) ou tesoura (3)?",
      notAMove: (typed) => `${typed} não é uma opção válida, tente de novo`,
      tooLong: (limit) =>
        `Uma linha com mais de ${number(limit)} caracteres não é uma opção válida, tente de novo`,
      throws: (own, theirs) => `Você jogou ${own}, a CPU jogou ${theirs}.`,
      set: (set) => `Set ${set}`,
      games: (own, theirs) => `Games: você ${own}, CPU ${theirs}`,
      sets: (own, theirs) => `Sets: você ${own}, CPU ${theirs}`,
      won: (score) => `Você venceu! Placar final: ${score}`,
      lost: (score) => `A CPU venceu. Placar final: ${score}`,
      drawn: (rounds, score) =>
        `Empate após ${counted(rounds, "rodada", "rodadas")}. Placar final: ${score}`,
      stopped: (call) => `Partida interrompida. Placar até aqui: ${call}`,
      stoppedInSet: (sets, call) => `Partida interrompida. Placar até aqui: ${sets} (${call})`,
    },
  },
  moved: (link) => `Continua aqui: ${link}`,
  timeRanOut: (link) => `O tempo acabou: ${link}`,
  replaced: (command) =>
    `Esta cópia não é mais atualizada. \`/rps ${command}\` mostra como está agora.`,
};
