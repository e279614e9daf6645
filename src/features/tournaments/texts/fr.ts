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
  champion: (name) => `Titre pour ${name}`,
  closed: {
    cancelled: "Le tournoi a été annulé.",
    unstarted: "Annulé : personne ne l’a lancé.",
    "too-few": "Annulé : moins de deux inscriptions.",
    unreachable: "Annulé : pendant une heure, j’étais hors ligne ou n’ai pu joindre personne.",
    "nobody-came": "Annulé : moins de deux personnes ont répondu à l’appel.",
    missed: "Annulé : j’étais hors ligne à l’heure des inscriptions ou du départ.",
  },
  call: (when) => `C’est à vous : appuyez sur **Jouer**, sous peine de forfait.\nDélai : ${when}`,
  waitingForRival: "C’est noté. Le plateau apparaîtra ici dès que ton adversaire aura confirmé.",
  higherSeedThrough: (name) => `${name} se qualifie grâce à son meilleur classement.`,
  walkover: (name) => `${name} se qualifie par forfait.`,
  neitherThrough: "Les deux sortent du tournoi.",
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
      at: "Quand il commence, dans le fuseau du serveur, par exemple vendredi 20h",
      repeat: "Le refaire chaque semaine à la même heure",
      role: "Un rôle qui revient à qui gagne chaque tournoi",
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
      `Ce tournoi est dans <#${channelId}>. Inscris-toi là-bas.`,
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
    "at-and-starts":
      "`at` et `starts` fixent tous deux le début. Choisis `at:vendredi 20h`, ou `starts:30` pour dans 30 minutes.",
    "repeat-needs-at":
      "`repeat` demande un jour et une heure. Ajoute par exemple `at:vendredi 20h`.",
    "too-many-events": (most) =>
      `Ce serveur a déjà ${most} tournois ou séries, le maximum. Attends la fin de l’un d’eux ou annules-en un : \`/rps tournament\` sans option les affiche.`,
    "hosts-only":
      "`repeat` et `role` sont réservés aux admins et à l’équipe d’animation. Retire ces options, ou demande-leur de l’aide.",
    "one-each":
      "Tu as déjà un tournoi ouvert. Termine-le ou annule-le d’abord : `/rps tournament` sans option l’affiche.",
    "not-open": (when) => `Il est trop tôt pour s’inscrire.\nOuverture des inscriptions : ${when}`,
    "already-checked-in": "Ta présence est déjà notée. Je t’appellerai quand ce sera ton tour.",
    "pairing-held":
      "Toi ou ton adversaire devez d’abord jouer dans un autre tournoi. Je vous appellerai dès que vous serez libres.",
    "awaiting-check-in": (when) =>
      `Tout le monde n’a pas répondu à l’appel, et il reste du temps.\nDébut : ${when}`,
    "series-goes-on":
      "Ce tournoi est terminé, et la série hebdomadaire continue. `/rps tournament` affiche le suivant.",
  },
  askLeaveInPlay:
    "Quitter le tournoi ? Tu abandonnes ton match en cours : c’est une défaite, qui compte pour ta cote si le duel est classé. Tu ne pourras pas revenir.",
  askCancelLobby: (players) =>
    `Annuler le tournoi pour tout le monde ? Inscriptions pour l’instant : ${players}.`,
  rivalBusy: "C’est noté. Ton adversaire joue un autre duel, alors je lui envoie un rappel.",
  weekly: "Chaque semaine",
  opensAt: (when) => `Ouverture des inscriptions : ${when}`,
  prize: (role) => `Prix : ${role}`,
  playedIn: (thread) => `Les rencontres se jouent dans ${thread}`,
  checkIn: "Je suis là",
  checkInAhead: "Je ferai l’appel 10 minutes avant le début.",
  checkInOpen: "L’appel est en cours.",
  checkInCall: (when) => `Appuyez sur **Je suis là** pour garder votre place.\nDébut : ${when}`,
  checkedIn: "Ta présence est notée. Je t’appellerai quand ce sera ton tour.",
  noTitle: (name) => `${name} l’emporte sans avoir joué : le titre n’est pas attribué.`,
  noChampion: {
    "no-show": "Personne n’est venu en finale : le titre n’est pas attribué.",
    stalled: "Personne n’a terminé la finale : le titre n’est pas attribué.",
    empty: "Il ne restait personne pour la finale : le titre n’est pas attribué.",
  },
  nextCup: (when) => `Prochain tournoi : ${when}`,
  seriesCancelled: "La série hebdomadaire s’arrête.",
  seriesEmpty: "Après trois semaines sans tournoi, la série s’arrête.",
  stopsSeries: "Cela arrête aussi la série hebdomadaire.",
  heldLegend: "⏸️ joue d’abord dans un autre tournoi",
  waitingInThread: (thread) =>
    `C’est noté. Le plateau apparaîtra dans ${thread} dès que ton adversaire aura confirmé.`,
  boardInThread: (thread) => `C’est parti. Ton plateau est dans ${thread}.`,
  events: "Les tournois de ce serveur",
  underWay: "En cours",
  joined: (players) => `Inscriptions : ${players}`,
  howToOpen:
    "Chaque bouton ramène son tournoi. Pour en ouvrir un autre, donne une option à `/rps tournament`, comme `name`.",
  howToMove: "Un tournoi d’un autre salon sera déplacé ici si tu appuies sur son bouton.",
  channelGone:
    "Son salon a été supprimé. Déplace le tournoi avec `/rps tournament` depuis un autre salon.",
  unseen: (channel) =>
    `Je n’ai pas pu publier le tournoi dans ${channel}. Autorise-moi à y écrire, ou déplace-le avec \`/rps tournament\` depuis un autre salon.`,
};
