import type { en } from "./en.ts";

export const es: typeof en = {
  start: "En grupo",
  throwToJoin: "Elige tu jugada para unirte. Se deciden todos los puestos.",
  joined: (count) => `Participantes: ${count}`,
  hostReveals: (host) => `Las jugadas siguen ocultas hasta que ${host} las muestre.`,
  reveals: (when) => `Se muestran a más tardar: ${when}`,
  lapses: (when) => `Plazo para reunir a dos personas: ${when}`,
  throwAgain: (round) => `Ronda ${round}: si sigues en empate, saca otra vez.`,
  thrownMark: "✅ ya ha sacado",
  rarestFirst: "Si salen las tres jugadas, gana la menos repetida.",
  first: (name) => `Gana ${name}`,
  last: (name) => `Último puesto: ${name}`,
  lapsed: "Se unió muy poca gente, así que no se decidió nada.",
  cancelled: "Cancelado por quien lo abrió: no se decidió nada.",
  cancel: "Cancelar",
  reveal: "Mostrar",
  again: "Otra vez",
  reasons: {
    inRound: (round, why) => `Ronda ${round}: ${why}`,
    comma: ", ",
    beat: (hands) => `ganó a ${hands}`,
    lost: (hands) => `perdió ante ${hands}`,
    rarer: (hands) => `menos repetida que ${hands}`,
    commoner: (hands) => `más repetida que ${hands}`,
    same: "misma jugada, sigue el empate",
    even: "las tres por igual, sigue el empate",
    ahead: "por delante de quienes no sacaron",
    absent: "no sacó a tiempo",
    excluded: "fuera del juego, queda detrás",
    stuck: (rounds) => `${rounds} empates`,
    byLot: "puesto por sorteo",
    earlier: "Decidido en una ronda anterior",
  },
  commands: {
    group: {
      about: "Piedra, papel o tijera en grupo: de 2 a 25 personas, del primer puesto al último",
      stakes: "Qué se decide, por ejemplo: quien pierda paga la comida",
    },
  },
  refusals: {
    "already-thrown": (move) => `Ya has sacado ${move} en esta ronda, y esa es la jugada que vale.`,
    full: (most) => `Este grupo está completo, con ${most} personas. Abre otro con \`/rps group\`.`,
    "too-late":
      "Ya se han mostrado las primeras jugadas, así que es tarde para unirse. Abre otro grupo con `/rps group`.",
    settled: "Tu puesto ya está decidido, así que no tienes que sacar más.",
    "earlier-round": (round) =>
      `Ese botón era de una ronda anterior. El grupo va por la ronda ${round}.`,
    "not-host":
      "Solo quien abrió el grupo puede mostrar las jugadas antes de tiempo. Si no, se muestran solas.",
    "not-yours": "Solo quien abrió el grupo puede cancelarlo.",
    "under-way":
      "Ya se han mostrado jugadas, así que es tarde para cancelar. El grupo sigue hasta el final.",
    "too-few": "Antes tienen que sacar al menos dos personas.",
    over: "Este grupo ha terminado. Abre otro con `/rps group`.",
    "already-again": "El siguiente ya está publicado. Búscalo más abajo.",
    "nobody-here": "Aquí nadie más vería el grupo. Prueba en un servidor o en un chat de grupo.",
    barred:
      "No puedes jugar contra otras personas en este servidor. Quien lo administra puede levantar el veto.",
  },
  waitingFor: (names) => `Esperando a ${names}`,
};
