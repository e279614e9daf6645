import { counted, number } from "../../../i18n/texts/fr.ts";
import type { en } from "./en.ts";

export const fr: typeof en = {
  picture: {
    alt: (players) => `Un tableau à élimination directe de ${players} personnes.`,
    more: (count) => `Autres rencontres\u00a0: ${count}.`,
  },
  unnamed: "Tournoi",
  ready: "Jouer",
  stages: { 2: "Finale", 4: "Demi-finales", 8: "Quarts de finale" },
  roundOf: (players) => `${number(players / 2)}es de finale`,
  decided: {
    play: (winner, loser) => `${winner} bat ${loser}`,
    resigned: (winner, loser) => `${winner} passe, ${loser} a abandonné`,
    time: (winner, loser) => `${winner} passe, ${loser} a dépassé le temps`,
    absent: (winner, loser) => `${winner} passe, ${loser} n’a pas répondu`,
    left: (winner, loser) => `${winner} passe, ${loser} a quitté le tournoi`,
    walkover: (winner, loser) => `${winner} passe par forfait de ${loser}`,
    seed: (winner, loser) => `${winner} passe au classement devant ${loser}`,
  },
  bothOut: {
    "no-show": (first, second) => `${first} et ${second} sortent : personne n’est venu`,
    stalled: (first, second) => `${first} et ${second} sortent : match délaissé`,
  },
  bye: (name) => `${name} passe sans adversaire`,
  withdrew: (name) => `${name} a quitté le tournoi`,
  missedCheckIn: (names) => `Absences à l’appel : ${names}`,
  earlier: (count) =>
    `${counted(count, "résultat antérieur masqué", "résultats antérieurs masqués")}.`,
  legend: "(1) tête de série · ⏳ appuie sur Jouer · ✅ en attente · 🎾 en jeu",
  call: (when) => `C’est à vous : appuyez sur **Jouer**, sous peine de forfait.\nDélai : ${when}`,
  waitingForRival: "C’est noté. Le plateau apparaîtra ici dès que ton adversaire aura confirmé.",
  higherSeedThrough: (name) => `${name} se qualifie grâce à son meilleur classement.`,
  walkover: (name) => `${name} se qualifie par forfait.`,
  neitherThrough: "Les deux sortent du tournoi.",
  askResign: "Abandonner ce match ? Ton adversaire se qualifie, et tu quittes le tournoi.",
  askLeave: "Quitter le tournoi ? Ton adversaire gagne par forfait, et tu ne pourras pas revenir.",
  left: "Tu as quitté le tournoi.",
  askLeaveInPlay:
    "Quitter le tournoi ? Tu abandonnes ton match en cours : c’est une défaite, qui compte pour ta cote si le duel est classé. Tu ne pourras pas revenir.",
  rivalBusy: "C’est noté. Ton adversaire joue un autre duel, alors je lui envoie un rappel.",
  playedIn: (thread) => `Les rencontres se jouent dans ${thread}`,
  checkIn: "Je suis là",
  checkInAhead: "Je ferai l’appel 10 minutes avant le début.",
  checkInOpen: "L’appel est en cours.",
  checkInCall: (when) => `Appuyez sur **Je suis là** pour garder votre place.\nDébut : ${when}`,
  checkInClosed: (link) => `L’appel est terminé : ${link}`,
  checkedIn: "Ta présence est notée. Je t’appellerai quand ce sera ton tour.",
  reserve:
    "Le tableau est complet, tu es donc sur liste d’attente. Si quelqu’un manque à l’appel, sa place revient à la première personne de la liste. Je t’appellerai si tu en obtiens une.",
  reserves: (count) => `Liste d’attente : ${count}`,
  noTitle: (name) => `${name} l’emporte sans avoir joué : le titre n’est pas attribué.`,
  noChampion: {
    "no-show": "Personne n’est venu en finale : le titre n’est pas attribué.",
    stalled: "Personne n’a terminé la finale : le titre n’est pas attribué.",
    empty: "Il ne restait personne pour la finale : le titre n’est pas attribué.",
  },
  heldLegend: "⏸️ joue d’abord dans un autre tournoi",
  waitingInThread: (thread) =>
    `C’est noté. Le plateau apparaîtra dans ${thread} dès que ton adversaire aura confirmé.`,
  boardInThread: (thread) => `C’est parti. Ton plateau est dans ${thread}.`,
  nobodyCame: "Annulé : moins de deux personnes ont répondu à l’appel.",
  refusals: {
    "too-few-players":
      "Il faut au moins deux personnes pour un tournoi. Attends d’autres inscriptions.",
    "not-in-draw": "Tu n’es pas, ou plus, en lice dans ce tournoi. Suis-le sur le tableau.",
    "not-your-turn": "Ce n’est pas encore l’heure de ta rencontre. Je t’appellerai.",
    "already-ready":
      "Tu as déjà confirmé. Le plateau apparaîtra quand ton adversaire l’aura fait aussi.",
    "already-checked-in": "Ta présence est déjà notée. Je t’appellerai quand ce sera ton tour.",
    "pairing-held":
      "Toi ou ton adversaire devez d’abord jouer dans un autre tournoi. Je vous appellerai dès que vous serez libres.",
    "awaiting-check-in": (when) =>
      `Tout le monde n’a pas répondu à l’appel, et il reste du temps.\nDébut : ${when}`,
    "still-in":
      "Toi ou ton adversaire êtes encore dans un tournoi, et une revanche pourrait coûter la prochaine rencontre. Réessaie quand vous n’y serez plus.",
    "already-started": "Le tournoi a déjà commencé. Suis-le sur le tableau.",
  },
};
