import type { en } from "./en.ts";

export const es: typeof en = {
  problems: {
    unread: (words) => `No he entendido «${words}».`,
    "unknown-zone": (words) => `No sé qué zona horaria es «${words}».`,
    "no-hour": "Falta la hora.",
    "no-day": "Eso no indica un día concreto.",
    "no-such-time": "Esa fecha o esa hora no existe.",
    "wrong-weekday": "Esa fecha cae en otro día de la semana.",
    past: "Ese momento ya ha pasado.",
    "too-far": (days) => `Faltan más de ${days} días para esa fecha.`,
    "date-order": "En esa fecha no queda claro cuál es el día y cuál el mes.",
    "which-week": "Puede ser esta semana o la siguiente.",
    "half-of-day": "Puede ser por la mañana o por la tarde.",
    "delay-or-hour": "Puede ser un plazo o una hora del día.",
    midnight: "Esa medianoche puede ser el principio o el final del día.",
    "summer-time": "Ese día rige allí un horario distinto del que indica esa sigla.",
    repeated: "Esa noche se atrasa el reloj, así que esa hora se repite.",
    skipped: "Esa noche se adelanta el reloj, así que esa hora no existe.",
    "which-night": "Puede ser esta madrugada o la siguiente.",
  },
  examples: ["viernes 20:00", "mañana a las 8 de la tarde", "en 2 horas"],
  examplesWithZone: ["viernes 20:00 UTC-6", "viernes 20:00 Europe/Madrid"],
  forExample: "Escríbelo, por ejemplo, así:",
  ifYouMean: "Escribe la fecha y la hora completas:",
  tryThis: (cause, example) => `${cause} Prueba: ${example}`,
  setting: {
    about: "La zona horaria de las fechas y las temporadas: escribe una ciudad. Por defecto, UTC",
    line: (zone, time) => `Zona horaria: **${zone}** (hora local: ${time})`,
    noMatch: "Ninguna zona coincide. Prueba con una gran ciudad cercana, como Madrid.",
  },
  refusals: {
    "needs-repeat":
      "Ese momento se repite cada semana. Añade `repeat:weekly` para crear una serie, o indica un solo día, como `at:viernes 20:00`.",
    "unknown-zone": (typed, example) =>
      `No conozco ninguna zona horaria llamada «${typed}». Escribe una gran ciudad cercana y elige de la lista, o indica un nombre como \`${example}\`. Con \`UTC\` vuelve el valor por defecto.`,
  },
};
