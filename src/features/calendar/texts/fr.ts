import type { en } from "./en.ts";

export const fr: typeof en = {
  problems: {
    unread: (words) => `Je n’ai pas compris « ${words} ».`,
    "unknown-zone": (words) => `Je ne sais pas quel fuseau désigne « ${words} ».`,
    "no-hour": "Il manque l’heure.",
    "no-day": "Cela ne désigne pas un jour précis.",
    "no-such-time": "Cette date ou cette heure n’existe pas.",
    "wrong-weekday": "Cette date tombe un autre jour de la semaine.",
    past: "Ce moment est déjà passé.",
    "too-far": (days) => `C’est dans plus de ${days} jours.`,
    "date-order": "Dans cette date, je ne peux pas distinguer le jour du mois.",
    "which-week": "Il peut s’agir de cette semaine ou de la suivante.",
    "half-of-day": "Il peut s’agir du matin ou du soir.",
    "delay-or-hour": "Il peut s’agir d’un délai ou d’une heure de la journée.",
    midnight: "Minuit peut désigner le début ou la fin de cette journée.",
    "summer-time": "Ce sigle ne correspond pas à l’heure en vigueur là-bas ce jour-là.",
    repeated: "On recule les horloges cette nuit-là : cette heure revient deux fois.",
    skipped: "On avance les horloges cette nuit-là : cette heure n’existe pas.",
    "which-night": "Il peut s’agir de cette nuit ou de la suivante.",
  },
  examples: ["vendredi 20h", "demain 20h30", "dans 2 heures"],
  examplesWithZone: ["vendredi 20h UTC+1", "vendredi 20h Europe/Paris"],
  forExample: "Écris par exemple :",
  ifYouMean: "Précise la date et l’heure :",
  tryThis: (cause, example) => `${cause} Essaie : ${example}`,
  setting: {
    about: "Le fuseau des heures saisies et des saisons : tape une ville. UTC par défaut",
    line: (zone, time) => `Fuseau horaire : **${zone}** (heure locale : ${time})`,
    noMatch: "Aucun fuseau ne correspond. Essaie une grande ville proche, comme Paris.",
  },
  refusals: {
    "needs-repeat":
      "Ce moment revient chaque semaine. Ajoute `repeat:weekly` pour une série, ou indique un seul jour, comme `at:vendredi 20h`.",
    "unknown-zone": (typed, example) =>
      `Je ne connais aucun fuseau horaire nommé « ${typed} ». Tape une grande ville proche et choisis dans la liste, ou donne un nom comme \`${example}\`. \`UTC\` rétablit la valeur par défaut.`,
  },
};
