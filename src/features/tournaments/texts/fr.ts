import { counted, number } from "../../../i18n/texts/fr.ts";
import type { en } from "./en.ts";

export const fr: typeof en = {
  picture: {
    alt: (players) => `Un tableau à élimination directe de ${players} personnes.`,
    more: (count) => `Autres rencontres\u00a0: ${count}.`,
  },
  unnamed: "Tournoi",
  startsAt: (when) => `Début : ${when}`,
  startsByHand: (when) => `Lancement manuel.\nDate limite : ${when}`,
  entrants: (count, most) => `Inscriptions : ${number(count)} sur ${number(most)}`,
  join: "S’inscrire",
  leave: "Quitter",
  start: "Lancer",
  cancel: "Annuler",
  ready: "Jouer",
  stages: { 2: "Finale", 4: "Demi-finales", 8: "Quarts de finale" },
  roundOf: (players) => `${number(players / 2)}es de finale`,
  decided: {
    play: (winner, loser) => `${winner} bat ${loser}`,
    walkover: (winner, loser) => `${winner} bat ${loser} par forfait`,
    seed: (winner, loser) => `${winner} bat ${loser} au classement`,
  },
  earlier: (count) =>
    `${counted(count, "résultat antérieur masqué", "résultats antérieurs masqués")}.`,
  legend: "(1) tête de série · ⏳ appuie sur Jouer · ✅ en attente · 🎾 en jeu",
  champion: (name) => `Titre pour ${name}`,
  closed: {
    cancelled: "Le tournoi a été annulé.",
    unstarted: "Annulé : personne ne l’a lancé.",
    "too-few": "Annulé : moins de deux inscriptions.",
    unreachable: "Annulé : je n’ai pas pu annoncer les rencontres pendant une heure.",
  },
  call: (when) => `C’est à vous : appuyez sur **Jouer**, sous peine de forfait.\nDélai : ${when}`,
  waitingForRival: "C’est noté. Le plateau apparaîtra ici dès que ton adversaire aura confirmé.",
  rivalReady: (mention) => `${mention}, ton adversaire est sur le court. À toi de jouer !`,
  higherSeedThrough: (name) => `${name} se qualifie grâce à son meilleur classement.`,
  walkover: (name) => `${name} se qualifie par forfait.`,
  askResign: "Abandonner ce match ? Ton adversaire se qualifie, et tu quittes le tournoi.",
  askLeave: "Quitter le tournoi ? Ton adversaire gagne par forfait, et tu ne pourras pas revenir.",
  left: "Tu as quitté le tournoi.",
  askCancel:
    "Annuler le tournoi pour tout le monde ? Les duels en cours continuent comme des duels ordinaires.",
  titles: (count) => `Tournois remportés : ${number(count)}`,
  organisers: (who) => `Tournois ouverts par : **${who}**`,
  who: { managers: "les admins", everyone: "tout le monde" },
  commands: {
    tournament: {
      about: "Ouvre un tournoi à élimination directe ou ramène son tableau",
      format: "La durée de chaque rencontre. Un jeu par défaut",
      name: "Le nom du tournoi",
      starts: "Le nombre de minutes avant le lancement automatique",
    },
    organisers: "Qui peut ouvrir un tournoi",
  },
  refusals: {
    "managers-organise":
      "Ici, les tournois sont ouverts par les admins, qui peuvent changer ça dans `/rps-admin settings`.",
    "bot-cannot-post":
      "Je dois pouvoir écrire ici pour annoncer les rencontres. Donne-moi les permissions Voir le salon, Envoyer des messages et Intégrer des liens, ou change de salon.",
    "bot-not-in-thread":
      "Je ne suis pas dans ce fil privé et ne pourrais pas annoncer les rencontres. Mentionne-moi ici pour m’ajouter, ou change de salon.",
    "bot-not-in-server":
      "Ce serveur a mes commandes mais pas mon bot : je ne pourrais pas annoncer les rencontres. Demande aux admins de me réinviter avec le scope `bot`.",
    "tournament-elsewhere": (channelId) =>
      `Le tournoi de ce serveur est dans <#${channelId}>. Inscris-toi là-bas.`,
    "tournament-over": "Ce tournoi est terminé. `/rps tournament` ouvre le suivant.",
    "not-organiser": "C’est réservé à la personne qui a ouvert le tournoi et aux admins.",
    "already-joined": "Tu es déjà sur la liste. Je t’appellerai quand ce sera ton tour.",
    full: (most) =>
      `Le tableau est complet, avec ${number(most)} inscriptions. Une place se libère si quelqu’un part.`,
    "already-started": "Le tournoi a déjà commencé. Suis-le sur le tableau.",
    "too-few-players":
      "Il faut au moins deux personnes pour un tournoi. Attends d’autres inscriptions.",
    "not-entered": "Tu n’es pas, ou plus, en lice dans ce tournoi. Suis-le sur le tableau.",
    "not-your-turn": "Ce n’est pas encore l’heure de ta rencontre. Je t’appellerai.",
    "already-ready":
      "Tu as déjà confirmé. Le plateau apparaîtra quand ton adversaire l’aura fait aussi.",
  },
  askLeaveInPlay:
    "Quitter le tournoi ? Tu abandonnes ton match en cours : c’est une défaite, qui compte pour ta cote si le duel est classé. Tu ne pourras pas revenir.",
  askCancelLobby: (players) =>
    `Annuler le tournoi pour tout le monde ? Inscriptions pour l’instant : ${players}.`,
  rivalBusy: "C’est noté. Ton adversaire joue un autre duel, alors je lui envoie un rappel.",
};
