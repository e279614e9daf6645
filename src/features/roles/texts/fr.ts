import type { en } from "./en.ts";

export const fr: typeof en = {
  noHosts: "Équipe d’animation : **admins uniquement**",
  hosts: (role) => `Équipe d’animation : les admins et ${role}`,
  allowHosts:
    "Discord masque `/rps-admin` à l’équipe d’animation tant que tu n’as pas autorisé son rôle dans Paramètres du serveur → Intégrations. Parmi ces commandes, seule `void` lui est ouverte.",
  hostsGone:
    "Le rôle de l’équipe d’animation a été supprimé. Choisis-en un autre avec `hosts`, ou utilise `clear`.",
  championRoleGone:
    "Le rôle remis en fin de saison a été supprimé. Choisis-en un autre avec `champion-role`, ou utilise `clear`.",
  cupRoleGone:
    "Le rôle mis en jeu dans un tournoi a été supprimé et ne peut pas être remis. Pour en offrir un autre, ouvre un nouveau tournoi avec `role`.",
  unseenChannels:
    "Je ne vois pas ce qu’un rôle offert en prix permet dans les salons qui me sont cachés.",
  championLeft: (role) =>
    `La dernière personne à avoir gagné ${role} a quitté le serveur. Le rôle attend la prochaine victoire.`,
  championLost: (role) =>
    `La dernière personne à avoir gagné ${role} ne l’a plus. Rends-le-lui à la main, ou attends la prochaine victoire.`,
  stillOwed: (role) =>
    `${role} n’a pas été transmis après la dernière victoire. Corrige le problème et rouvre les paramètres pour que je le transmette.`,
  passingNow: (role) =>
    `${role} n’a pas pu être transmis après la dernière victoire. Je réessaie maintenant.`,
  notPassed: (role) =>
    `${role} n’a pas pu être transmis après la dernière victoire. Il me faut la permission Gérer les rôles et un rôle plus élevé, et le prix ne doit avoir ni permission de modération ni autre titulaire.`,
  twoFactor: (role) =>
    `Je n’ai pas pu transmettre ${role} : ce serveur exige la double authentification pour la modération. Demande à la personne qui gère ce bot de l’activer sur son compte Discord, puis rouvre les paramètres.`,
  commands: {
    settings: {
      hosts: "Un rôle qui peut animer des tournois et annuler les duels des autres",
    },
  },
  refusals: {
    "try-again":
      "Discord ne m’a pas donné à temps les rôles de ce serveur, donc rien n’a changé. Réessaie.",
    "bot-not-in-server":
      "Ce serveur a mes commandes, mais je n’en suis pas membre et ne peux donc pas donner de rôles. Les admins peuvent m’ajouter avec mon lien d’invitation.",
    "role-gone": "Ce rôle a été supprimé. Choisis-en un autre.",
    "everyone-prize":
      "Tout le monde a déjà ce rôle, il ne peut donc pas servir de prix. Crée un rôle dédié et choisis-le.",
    managed: (role) =>
      `${role} appartient à un bot ou à une intégration, donc personne ne peut le donner. Crée un rôle dédié et choisis-le.`,
    "held-by-others": (role) =>
      `Quelqu’un a ${role} sans l’avoir gagné, il ne peut donc pas servir de prix : il pourrait donner des droits dans des salons que je ne vois pas. Retire-le-lui, ou crée un rôle pour le prix.`,
    "is-hosts": (role) =>
      `${role} est le rôle de l’équipe d’animation (\`hosts\`) et ne peut pas servir de prix : une victoire ne doit pas donner le droit d’animer. Choisis un autre rôle.`,
    moderates: (role, permissions) =>
      `${role} donne des permissions de modération (${permissions}) et ne peut donc pas servir de prix. Retire-les, ou choisis un autre rôle.`,
    "moderates-channel": (role, permissions, channel) =>
      `${role} donne des permissions de modération dans ${channel} (${permissions}) et ne peut donc pas servir de prix. Retire-les, ou choisis un autre rôle.`,
    "member-lacks-permission": (role) =>
      `Pour mettre ${role} en jeu, il te faut la permission Gérer les rôles. Demande à quelqu’un qui l’a.`,
    "member-lacks-rank": (role) =>
      `${role} n’est pas en dessous de ton rôle le plus élevé, tu ne peux donc pas le mettre en jeu. Choisis un rôle inférieur, ou demande à quelqu’un de plus haut placé.`,
    "bot-lacks-permission": (role) =>
      `Pour donner ${role}, il me faut la permission Gérer les rôles. Active-la pour mon rôle dans Paramètres du serveur → Rôles.`,
    "bot-lacks-rank": (role) =>
      `Je ne peux donner que les rôles placés sous le mien. Fais glisser mon rôle au-dessus de ${role} dans Paramètres du serveur → Rôles.`,
    "everyone-hosts":
      "N’importe qui pourrait alors annuler des duels. Choisis un autre rôle, ou utilise `organisers` pour que tout le monde puisse ouvrir un tournoi.",
    "is-prize": (role) =>
      `${role} est un prix, en jeu ou déjà remporté, et une victoire ne doit pas donner le droit d’animer. Choisis un autre rôle.`,
  },
};
