import type { en } from "./en.ts";

export const fr: typeof en = {
  name: "Arène",
  minutes: "Durée d’une arène. 20 par défaut",
  playNext: "Duel suivant",
  howItWorks: (minutes) =>
    `${minutes} minutes de duels à la suite. Personne n’est éliminé, et le plus de points l’emporte.`,
  joinForPing: "Inscris-toi, et je t’appelle au départ. Tu peux aussi arriver en retard.",
  firstArePinged: (most) =>
    `Je ne peux appeler que les ${most} premiers au départ. Tout le monde peut jouer, même en retard.`,
  scoring:
    "Une victoire vaut 1, et 2 dès la troisième de suite (🔥). À égalité, moins de duels l’emporte, puis le premier arrivé.",
  begun: "C’est parti. Appuie sur **Duel suivant** pour chaque duel.",
  over: "C’est terminé.",
  ends: (when) => `Fin : ${when}`,
  lastDuels: "Le temps est écoulé. Les derniers duels se terminent.",
  noResults: "Pas encore de résultat. Appuie sur **Duel suivant** pour jouer.",
  playing: (names) => `En duel : ${names}`,
  entrants: (count) => `Participants : ${count}`,
  longest: (name, wins) => `Plus longue série : ${wins}, par ${name}`,
  noTitle: (name, wins) =>
    `${name} est en tête, mais le titre demande ${wins} victoires jouées. Il n’y a pas de champion.`,
  winsFirst: (wins) => `Avec ${wins} victoires jouées, on passe devant.`,
  noDuels: "Aucun duel n’a été terminé : il n’y a pas de champion.",
  looking: "Je cherche un adversaire…",
  becomesBoard: "Reste ici : ce message deviendra ton plateau.",
  looksUntil: (when) => `Fin de la recherche : ${when}`,
  resting: (when) => `Après un forfait, tu attends une minute. Début de la recherche : ${when}`,
  stopLooking: "Ne plus chercher",
  stopped: "Je ne cherche plus.",
  noMoreDuels: "Il n’y a plus de duel pour toi dans cette arène.",
  standing: (place, points) => `n° ${place} · ${points} ${points < 2 ? "pt" : "pts"}`,
  firstDuel: "premier duel",
  uncounted: "Ce duel n’a pas compté au classement.",
  forfeitOnce: "Un adversaire qui déclare forfait sans être mené ne donne un point qu’une fois.",
  askResign: "Abandonner ce duel ? Ton adversaire marque, et tu attends une minute.",
  columns: { points: "Pts", duels: "Duels" },
  refusals: {
    "time-up": "Le temps est écoulé : plus de nouveau duel. Le podium suit les derniers.",
    full: (most) => `L’arène est pleine, avec ${most} participants.`,
    departed:
      "Tu as supprimé tes données pendant cette arène, donc tu n’y joues plus. Tu pourras jouer la prochaine.",
    "not-looking": "Je ne te cherche pas d’adversaire.",
    "starts-itself": "Cette arène commence toute seule, à l’heure indiquée.",
    "too-long": (format, needs, minutes, fitting) =>
      `\`${format}\` demande une arène de ${needs} minutes. Augmente \`minutes\`, ou choisis un format qui tient en ${minutes} : ${fitting}.`,
    "no-leaving": "C’est commencé. Pour arrêter, ne demande plus de duel.",
  },
};
