import { counted } from "../../../i18n/texts/fr.ts";
import type { en } from "./en.ts";

export const fr: typeof en = {
  title: "Paramètres de ce serveur",
  saved: "Enregistré. Les duels en cours gardent leur chrono.",
  clock: (seconds) => `Chrono : **${counted(seconds, "seconde", "secondes")}**`,
  format: (format) => `Format des duels : **${format}**`,
  channel: (channelId) => `Où jouer : <#${channelId}> et ses fils`,
  anywhere: "Où jouer : **partout**",
  pingsOn: "Mentions : **activées**",
  pingsOff: "Mentions : **désactivées**",
  language: (name) => `Langue : **${name}**`,
  automatic: "Comme Discord",
  commands: {
    settings: {
      about: "Affiche ou modifie les paramètres de ce serveur",
      clock: "Le nombre de secondes pour répondre à un coup en duel",
      format: "Le format des duels qui n’en précisent pas",
      channel: "Limite le jeu à ce salon et à ses fils",
      anywhere: "Autorise de nouveau le jeu dans tous les salons",
      pings: "Si le bot peut mentionner les personnes qui jouent",
      language: "La langue des messages publics",
      clear: "Remettre un réglage à sa valeur par défaut",
    },
  },
  refusals: {
    barred: "Tu n’as plus accès aux duels de ce serveur. Les admins peuvent lever cette exclusion.",
    "needs-server": "Ça ne marche que sur un serveur qui m’a ajouté. Essaie là-bas.",
    "wrong-channel": (channelId) =>
      `Sur ce serveur, on joue dans <#${channelId}>. Réessaie là-bas.`,
    "not-manager": "Il faut la permission Gérer le serveur. Demande aux admins.",
    "channel-and-anywhere": "`channel` et `anywhere` se contredisent. N’en indique qu’un.",
    "set-and-clear": (name) => `\`${name}\` est à la fois défini et effacé. Choisis l’un des deux.`,
    "bot-absent":
      "Ce serveur a mes commandes mais pas mon bot, donc je peux répondre mais pas publier. Réinvite-moi avec le scope `bot`.",
    unseen: (permissions) =>
      `Personne d’autre ne le verrait, car il te manque ici ${permissions}. Essaie ailleurs, ou demande aux admins de m’ajouter au serveur.`,
    "cannot-post": (channelId, permissions, option) =>
      `Je ne peux pas publier dans <#${channelId}>. Accorde-moi ${permissions} dans ce salon, ou choisis-en un autre avec \`${option}\`.`,
  },
  howToChange: "Pour modifier un paramètre, lance `/rps-admin settings` avec son option.",
  channelGone:
    "Le salon de jeu a été supprimé, on peut donc jouer partout. Choisis-en un autre avec `channel`, ou utilise `anywhere`.",
  chosenGone: (option) =>
    `Le salon de \`${option}\` a été supprimé, ou je ne le vois plus. Choisis-en un autre, ou utilise \`clear\`.`,
  permissions: {
    ViewChannel: "Voir le salon",
    SendMessages: "Envoyer des messages",
    SendMessagesInThreads: "Envoyer des messages dans les fils",
    UseExternalApps: "Utiliser des applications externes",
    EmbedLinks: "Intégrer des liens",
  },
  channelHidden:
    "Je ne vois pas ce salon, je ne peux donc qu’y répondre. Pour que j’y publie, donne-moi la permission Voir le salon.",
};
