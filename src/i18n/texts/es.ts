// Model-translated, and not yet checked by a native speaker.

import { numbersIn } from "../numbers.ts";
import type { en } from "./en.ts";

export const { number, plural, counted, percent, chance } = numbersIn("es");

const COMPUTER = "CPU";
const YOU = "ti";

/** The computer's name is a noun, which takes an article in a sentence. */
export const named = (name: string, article = "la") =>
  name === COMPUTER ? `${article} ${name}` : name;

/** An umpire says "Ventaja Ann", which a pronoun cannot follow. */
const called = (name: string) => (name === YOU ? `para ${name}` : name);

export const es: typeof en = {
  language: { name: "Español", locales: ["es-ES", "es-419"] },
  sentences: (...each) => each.join(" "),
  game: {
    computer: COMPUTER,
    throws: { rock: "Piedra", paper: "Papel", scissors: "Tijera" },
    thrown: { rock: "piedra", paper: "papel", scissors: "tijera" },
    beats: {
      rock: "La piedra rompe la tijera.",
      paper: "El papel envuelve la piedra.",
      scissors: "La tijera corta el papel.",
    },
    tie: "Empate.",
    throwAgain: "Se repite.",
    won: {
      point: (name) => `Punto para ${named(name)}.`,
      game: (name) => `Juego para ${named(name)}.`,
      set: (name) => `Juego y set para ${named(name)}.`,
      match: (name) => `Juego, set y partido para ${named(name)}.`,
    },
    points: { 0: "0", 15: "15", 30: "30", 40: "40" },
    all: (points) => (points === "0" ? "Cero a cero" : `${points} iguales`),
    deuce: "Iguales",
    advantage: (name) => `Ventaja ${called(name)}`,
    advantageMark: "AD",
    tiebreak: (points) => `Tiebreak ${points}`,
    bigPoint: {
      game: (call, name) => `${call}, bola de juego para ${named(name)}`,
      set: (call, name) => `${call}, bola de set para ${named(name)}`,
      match: (call, name) => `${call}, bola de partido para ${named(name)}`,
    },
    advantagePoint: {
      game: (call) => `${call}, bola de juego`,
      set: (call) => `${call}, bola de set`,
      match: (call) => `${call}, bola de partido`,
    },
    decidingPoint: (call) => `${call}, punto decisivo`,
    levels: { random: "Al azar", easy: "Fácil", hard: "Difícil" },
    habits: {
      rock: "abusar de la piedra",
      paper: "abusar del papel",
      scissors: "abusar de la tijera",
      "cycle-up": "seguir el ciclo piedra, papel, tijera",
      "cycle-down": "seguir el ciclo piedra, tijera, papel",
      copy: "copiar la última jugada rival",
      "beat-last": "sacar lo que vence a la última jugada rival",
    },
    computerHabit: (habit) => `La manía de la CPU: ${habit}.`,
    formats: {
      round: "Una ronda",
      point: "Un punto",
      "two-of-three": "Dos de tres",
      game: "Juego",
      tiebreak: "Tiebreak",
      fast4: "Fast4",
      set: "Set",
      match: "Partido",
      tour: "Circuito",
      slam: "Slam",
    },
    deletedPlayer: "Perfil borrado",
    levelsExplained: {
      random: "Al azar: sortea cada jugada",
      easy: "Fácil: descubre su manía",
      hard: "Difícil: te estudia y te recuerda",
    },
    formatsExplained: {
      round: "Una ronda: vale el empate (1 ronda)",
      point: "Un punto: sin empate (1 o 2 rondas)",
      "two-of-three": "Dos de tres: a 2 puntos (unas 4 rondas)",
      game: "Juego: 0, 15, 30, 40 (unas 10 rondas)",
      tiebreak: "Tiebreak: a 7 puntos (unas 18 rondas)",
      fast4: "Fast4: un set corto (unas 50 rondas)",
      set: "Set: a 6 juegos (unas 100 rondas)",
      match: "Partido: al mejor de 3 sets (unas 250 rondas)",
      tour: "Circuito: al mejor de 3 sets, con tiebreaks (unas 250 rondas)",
      slam: "Slam: al mejor de 5 sets (unas 410 rondas)",
    },
  },
  confirm: "Confirmar",
  neverMind: "Mejor no",
  unchanged: "No ha cambiado nada.",
  calledOff: "Suspendido: estuve sin conexión o no pude avisar a nadie.",
  commands: {
    rps: "Piedra, papel o tijera, con marcador de tenis",
    admin: "Gestiona Rochambeau en este servidor",
  },
  refusals: {
    "unknown-button": "No conozco ese botón. `/rps play` publica un marcador nuevo.",
    "unknown-command":
      "No conozco ese comando u opción. Recarga Discord para actualizar su lista, o mira `/rps help`.",
  },
  faults: {
    unavailable:
      "No puedo acceder a mi almacenamiento, así que eso no ha contado. Tu partido está a salvo: reinténtalo en un momento.",
    full: "Mi almacenamiento está lleno, así que eso no ha contado. Tu partido está a salvo: avisa a quien gestione este bot.",
    uncertain:
      "Mi almacenamiento tarda en responder, así que puede que eso haya contado. Compruébalo en un momento con `/rps score`.",
    damaged:
      "Uno de los registros guardados está dañado, así que no lo he tocado. Avisa a quien gestione este bot.",
    newer:
      "Eso lo guardó una versión mía más reciente, así que no lo he tocado. Quien gestione este bot tiene que actualizarlo.",
    busy: "Ahora mismo no doy abasto, así que eso no ha contado. Tu partido está a salvo: reinténtalo en un momento.",
    bug: "Algo ha fallado por mi parte y no ha cambiado nada. Vuelve a intentarlo.",
  },
  terminal: {
    moveWords: { rock: ["piedra"], paper: ["papel"], scissors: ["tijera", "tijeras", "t"] },
    player: YOU,
    round: {
      accepts: "Escribe piedra (1), papel (2) o tijera (3).",
      prompt: "¿Qué sacas?",
      computerMove: (move) => `Jugada de la CPU: ${move}`,
      win: "¡Ganas!",
      lose: "Pierdes.",
      tie: "Empate.",
      notAMove: (typed) => `${typed} no es una jugada. Vuelve a jugar con piedra, papel o tijera.`,
      tooLong: (limit) =>
        `Esa línea pasa de ${number(limit)} caracteres. Vuelve a jugar con piedra, papel o tijera.`,
      noMove: "No hubo jugada, así que no se jugó ninguna ronda.",
    },
    match: {
      title: (format) => `Tú vs. CPU · ${format}`,
      howTo: "Escribe una jugada y pulsa Enter. Tus puntos van primero. Ctrl-C para salir.",
      prompt: "¿Piedra (1), papel (2) o tijera (3)?",
      notAMove: (typed) => `${typed} no es una opción válida, prueba otra vez`,
      tooLong: (limit) =>
        `Una línea de más de ${number(limit)} caracteres no es una opción válida, prueba otra vez`,
      throws: (own, theirs) => `Sacaste ${own} y la CPU sacó ${theirs}.`,
      set: (set) => `Set ${set}`,
      games: (own, theirs) => `Juegos: tú ${own}, CPU ${theirs}`,
      sets: (own, theirs) => `Sets: tú ${own}, CPU ${theirs}`,
      won: (score) => `¡Ganas! Resultado final: ${score}`,
      lost: (score) => `Gana la CPU. Resultado final: ${score}`,
      drawn: (rounds, score) =>
        `Empate tras ${counted(rounds, "ronda", "rondas")}. Resultado final: ${score}`,
      stopped: (call) => `Partido interrumpido. Marcador: ${call}`,
      stoppedInSet: (sets, call) => `Partido interrumpido. Marcador: ${sets} (${call})`,
    },
  },
  moved: (link) => `Continúa aquí: ${link}`,
  timeRanOut: (link) => `Se acabó el tiempo: ${link}`,
  replaced: (command) =>
    `Esta copia ya no se actualiza. \`/rps ${command}\` muestra cómo van las cosas.`,
};
