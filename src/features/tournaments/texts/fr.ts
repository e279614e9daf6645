import { number } from "../../../i18n/texts/fr.ts";
import type { en } from "./en.ts";

export const fr: typeof en = {
  startsAt: (when) => `Début : ${when}`,
  startsByHand: (when) => `Lancement manuel.\nDate limite : ${when}`,
  entrants: (count, most) => `Inscriptions : ${number(count)} sur ${number(most)}`,
  more: (count) => `et ${count} de plus`,
  join: "S’inscrire",
  leave: "Quitter",
  start: "Lancer",
  cancel: "Annuler",
  champion: (name) => `Titre pour ${name}`,
  closed: {
    cancelled: "Le tournoi a été annulé.",
    skipped: "Pas de tournoi cette semaine.",
    unstarted: "Annulé : personne ne l’a lancé.",
    "too-few": "Annulé : moins de deux inscriptions.",
    missed: "Annulé : j’étais hors ligne à l’heure des inscriptions ou du départ.",
  },
  askCancel: "Annuler le tournoi pour tout le monde ?",
  duelsCarryOn: "Les duels en cours continuent comme des duels ordinaires.",
  titles: (count) => `Tournois remportés : ${number(count)}`,
  organisers: (who) => `Tournois ouverts par : **${who}**`,
  who: { managers: "les admins", everyone: "tout le monde" },
  commands: {
    tournament: {
      about: "Ouvre un tournoi à élimination ou une arène, ou fais-en revenir un",
      format: "La durée de chaque rencontre. Un jeu par défaut",
      name: "Le nom du tournoi",
      starts: "Le nombre de minutes avant le lancement automatique",
      at: "Quand il commence, dans le fuseau du serveur, par exemple vendredi 20h",
      repeat: "Le refaire chaque semaine à la même heure",
      role: "Un rôle qui revient à qui gagne chaque tournoi",
      style: "Élimination directe par défaut. En arène, tout le monde joue sans arrêt",
    },
    organisers: "Qui peut ouvrir un tournoi",
  },
  refusals: {
    "managers-organise":
      "Ici, les tournois sont ouverts par les admins, qui peuvent changer ça dans `/rps-admin settings`.",
    "bot-cannot-post": (permissions, channelId) =>
      `Je dois pouvoir écrire ici pour annoncer les rencontres. Donne-moi ${permissions} dans <#${channelId}>, ou change de salon.`,
    "thread-locked":
      "Ce fil est verrouillé, et personne ne pourrait y appuyer sur un bouton. Déverrouille-le, ou change de salon.",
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
      `Le tournoi est complet, avec ${number(most)} inscriptions. Une place se libère si quelqu’un part.`,
    "not-entered": "Tu ne participes pas à ce tournoi.",
    "at-and-starts":
      "`at` et `starts` fixent tous deux le début. Choisis `at:vendredi 20h`, ou `starts:30` pour dans 30 minutes.",
    "under-way": "Le tournoi a déjà commencé.",
    "other-style": (option, style) =>
      `\`${option}\` ne vaut qu’avec \`style:${style}\`. Ajoute-le, ou retire \`${option}\`.`,
    "repeat-needs-at":
      "`repeat` demande un jour et une heure. Ajoute par exemple `at:vendredi 20h`.",
    "too-many-events": (most) =>
      `Les admins et l’équipe d’animation ont déjà ${most} tournois ou séries, le maximum. Attends la fin de l’un d’eux ou annules-en un : \`/rps tournament\` sans option les affiche.`,
    "too-many-by-members": (most) =>
      `Les membres ont déjà ${most} tournois ouverts, le maximum. Attends la fin de l’un d’eux, ou demande aux admins d’ouvrir le tien.`,
    "hosts-only":
      "`repeat` et `role` sont réservés aux admins et à l’équipe d’animation. Retire ces options, ou demande-leur de l’aide.",
    "one-each":
      "Tu as déjà un tournoi ouvert. Termine-le ou annule-le d’abord : `/rps tournament` sans option l’affiche.",
    "not-open": (when) => `Il est trop tôt pour s’inscrire.\nOuverture des inscriptions : ${when}`,
    "series-goes-on":
      "Ce tournoi est terminé, et la série hebdomadaire continue. `/rps tournament` affiche le suivant.",
  },
  weekly: "Chaque semaine",
  opensAt: (when) => `Ouverture des inscriptions : ${when}`,
  prize: (role) => `Prix : ${role}`,
  nextCup: (when) => `Prochain tournoi : ${when}`,
  seriesCancelled: "La série hebdomadaire s’arrête.",
  seriesEmpty: "Après trois semaines sans tournoi, la série s’arrête.",
  askSeries: "Sauter seulement cette semaine, ou arrêter la série hebdomadaire pour de bon ?",
  skipWeek: "Sauter cette semaine",
  stopSeries: "Arrêter la série",
  thisWeek: (when) => `Cette semaine : ${when}`,
  events: "Les tournois de ce serveur",
  underWay: "En cours",
  joined: (players) => `Inscriptions : ${players}`,
  howToOpen:
    "Chaque bouton ramène son tournoi. Pour en ouvrir un autre, donne une option à `/rps tournament`, comme `name`.",
  howToMove: "Un tournoi d’un autre salon sera déplacé ici si tu appuies sur son bouton.",
  channelGone:
    "Son salon a été supprimé, ou m’est masqué. Laisse-moi le voir, ou déplace le tournoi avec `/rps tournament` depuis un autre salon.",
  unseen: (channel) =>
    `Je n’ai pas pu publier le tournoi dans ${channel}. Autorise-moi à y écrire, ou déplace-le avec \`/rps tournament\` depuis un autre salon.`,
};
