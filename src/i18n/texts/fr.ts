// Model-translated, and not yet checked by a native speaker.
// In every French text, the space before a colon, "?" or "!" is a no-break one (U+00A0).

import { numbersIn } from "../numbers.ts";
import type { en } from "./en.ts";

export const { number, plural, counted, percent, chance } = numbersIn("fr");

const COMPUTER = "Ordi";
const YOU = "toi";

/** The computer’s name is a noun, which takes an article in a sentence. */
export const named = (name: string, article = "l’") =>
  name === COMPUTER ? `${article}ordi` : name;

/** An umpire says "Jeu Ann", which only a proper name can follow. */
const called = (name: string) => (name === COMPUTER || name === YOU ? `pour ${named(name)}` : name);

export const fr: typeof en = {
  language: { name: "Français", locales: ["fr"] },
  sentences: (...each) => each.join(" "),
  game: {
    computer: COMPUTER,
    throws: { rock: "Pierre", paper: "Feuille", scissors: "Ciseaux" },
    thrown: { rock: "pierre", paper: "feuille", scissors: "ciseaux" },
    beats: {
      rock: "La pierre casse les ciseaux.",
      paper: "La feuille couvre la pierre.",
      scissors: "Les ciseaux coupent la feuille.",
    },
    tie: "Échange nul.",
    throwAgain: "On remet ça.",
    won: {
      point: (name) => `Point pour ${named(name)}.`,
      game: (name) => `Jeu ${called(name)}.`,
      set: (name) => `Jeu et set ${called(name)}.`,
      match: (name) => `Jeu, set et match ${called(name)}.`,
    },
    points: { 0: "0", 15: "15", 30: "30", 40: "40" },
    all: (points) => `${points === "0" ? "Zéro" : points} partout`,
    deuce: "Égalité",
    advantage: (name) => `Avantage ${called(name)}`,
    advantageMark: "AV",
    tiebreak: (points) => `Tie-break ${points}`,
    bigPoint: {
      game: (call, name) => `${call}, balle de jeu ${called(name)}`,
      set: (call, name) => `${call}, balle de set ${called(name)}`,
      match: (call, name) => `${call}, balle de match ${called(name)}`,
    },
    advantagePoint: {
      game: (call) => `${call}, balle de jeu`,
      set: (call) => `${call}, balle de set`,
      match: (call) => `${call}, balle de match`,
    },
    decidingPoint: (call) => `${call}, point décisif`,
    levels: { random: "Hasard", easy: "Facile", hard: "Difficile" },
    habits: {
      rock: "abuser de la pierre",
      paper: "abuser de la feuille",
      scissors: "abuser des ciseaux",
      "cycle-up": "enchaîner pierre, feuille, ciseaux",
      "cycle-down": "enchaîner pierre, ciseaux, feuille",
      copy: "copier le dernier coup adverse",
      "beat-last": "jouer ce qui bat le dernier coup adverse",
    },
    computerHabit: (habit) => `La manie de l’ordinateur : ${habit}.`,
    formats: {
      round: "Un échange",
      point: "Un point",
      "two-of-three": "Deux sur trois",
      game: "Jeu",
      tiebreak: "Tie-break",
      fast4: "Fast4",
      set: "Set",
      match: "Match",
      tour: "Circuit",
      slam: "Grand Chelem",
    },
    deletedPlayer: "Profil effacé",
    levelsExplained: {
      random: "Hasard : chaque coup est tiré au sort",
      easy: "Facile : trouve sa manie",
      hard: "Difficile : il retient tes habitudes",
    },
    formatsExplained: {
      round: "Un échange : nul possible (1 échange)",
      point: "Un point : pas de nul (1 ou 2 échanges)",
      "two-of-three": "Deux sur trois : 2 points (env. 4 échanges)",
      game: "Jeu : 0, 15, 30, 40 (env. 10 échanges)",
      tiebreak: "Tie-break : en 7 points (env. 18 échanges)",
      fast4: "Fast4 : un set court (env. 50 échanges)",
      set: "Set : en 6 jeux (env. 100 échanges)",
      match: "Match : 2 sets gagnants (env. 250 échanges)",
      tour: "Circuit : 2 sets gagnants, avec tie-breaks (env. 250 échanges)",
      slam: "Grand Chelem : 3 sets gagnants (env. 410 échanges)",
    },
  },
  confirm: "Confirmer",
  neverMind: "Finalement non",
  unchanged: "Rien n’a changé.",
  calledOff: "Annulé : j’étais hors ligne ou n’ai pu joindre personne.",
  commands: {
    rps: "Pierre, feuille, ciseaux, avec le score du tennis",
    admin: "Gère Rochambeau sur ce serveur",
  },
  refusals: {
    "unknown-button": "Je ne connais pas ce bouton. `/rps play` publie un nouveau plateau.",
    "unknown-command":
      "Je ne connais pas cette commande ou cette option. Recharge Discord pour actualiser sa liste, ou consulte `/rps help`.",
  },
  faults: {
    unavailable:
      "Je n’arrive pas à joindre mon stockage, donc ça n’a pas compté. Ton match ne risque rien : réessaie dans un instant.",
    full: "Mon stockage est plein, donc ça n’a pas compté. Ton match ne risque rien : préviens la personne qui gère ce bot.",
    uncertain:
      "Mon stockage tarde à répondre, donc ça a peut-être compté. Vérifie dans un instant avec `/rps score`.",
    damaged:
      "Un enregistrement est endommagé, donc je n’y ai pas touché. Préviens la personne qui gère ce bot.",
    newer:
      "Ces données viennent d’une version plus récente du bot, donc je n’y ai pas touché. La personne qui gère ce bot doit le mettre à jour.",
    busy: "Je suis débordé, donc ça n’a pas compté. Ton match ne risque rien : réessaie dans un instant.",
    bug: "Il y a eu un problème de mon côté, et rien n’a été modifié. Réessaie.",
  },
  terminal: {
    moveWords: {
      rock: ["pierre"],
      paper: ["feuille", "papier", "f"],
      scissors: ["ciseaux", "ciseau", "c"],
    },
    player: YOU,
    round: {
      accepts: "Tape pierre (1), feuille (2) ou ciseaux (3).",
      prompt: "Ton coup ?",
      computerMove: (move) => `Coup de l’ordinateur : ${move}`,
      win: "Tu gagnes !",
      lose: "Tu perds.",
      tie: "Match nul.",
      notAMove: (typed) => `${typed} n’est pas un coup. Rejoue avec pierre, feuille ou ciseaux.`,
      tooLong: (limit) =>
        `Cette ligne dépasse ${number(limit)} caractères. Rejoue avec pierre, feuille ou ciseaux.`,
      noMove: "Aucun coup donné, donc aucun échange joué.",
    },
    match: {
      title: (format) => `Toi contre l’ordinateur · ${format}`,
      howTo: "Tape un coup, puis Entrée. Ton score est annoncé en premier. Ctrl-C pour quitter.",
      prompt: "Pierre (1), feuille (2) ou ciseaux (3) ?",
      notAMove: (typed) => `${typed} n’est pas un choix valide, réessaie`,
      tooLong: (limit) =>
        `Une ligne de plus de ${number(limit)} caractères n’est pas un choix valide, réessaie`,
      throws: (own, theirs) => `Tu as joué ${own}, l’ordinateur a joué ${theirs}.`,
      set: (set) => `Set ${set}`,
      games: (own, theirs) => `Jeux : toi ${own}, ordi ${theirs}`,
      sets: (own, theirs) => `Sets : toi ${own}, ordi ${theirs}`,
      won: (score) => `Tu gagnes ! Score final : ${score}`,
      lost: (score) => `L’ordinateur gagne. Score final : ${score}`,
      drawn: (rounds, score) =>
        `Match nul après ${counted(rounds, "échange", "échanges")}. Score final : ${score}`,
      stopped: (call) => `Match interrompu. Score : ${call}`,
      stoppedInSet: (sets, call) => `Match interrompu. Score : ${sets} (${call})`,
    },
  },
  moved: (link) => `La suite est ici : ${link}`,
  timeRanOut: (link) => `Le temps est écoulé : ${link}`,
  replaced: (command) =>
    `Cette copie n’est plus mise à jour. \`/rps ${command}\` montre où l’on en est.`,
};
