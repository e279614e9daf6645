import { fromNow } from "../../../i18n/markup.ts";
import type { en } from "./en.ts";

export const es: typeof en = {
  challenges: (challenger, target) => `${challenger} reta a ${target}`,
  challengesAnyone: (challenger) => `${challenger} reta a quien se atreva`,
  lapses: (when) => `Caduca: ${when}`,
  closed: { declined: "Rechazado.", withdrawn: "Retirado.", lapsed: "Caducó sin respuesta." },
  accept: "Aceptar",
  decline: "Rechazar",
  withdraw: "Retirar",
  list: "Retos pendientes",
  numbered: (number) => `Reto ${number}`,
  notPinged: "No le he avisado, porque ya se lo pediste en las últimas 24 horas.",
  allSealed: "Todo sellado. Te avisaré cuando vuelva a tocarte.",
  sealAhead: (most) =>
    `Sella ahora hasta ${most} jugadas. Nadie verá ninguna hasta que tu rival juegue contra ella.`,
  slow: "Un duelo por turnos, sin prisa.",
  liveOrSlow: (minutes) =>
    `Si se acepta en ${minutes} minutos, se juega en directo. Después, por turnos y sin prisa.`,
  ahead: "Adelantar jugadas",
  rematchOn: "Hay revancha: el marcador está donde estaba el reto.",
  termsChanged:
    "Las condiciones han cambiado, así que no se ha aceptado nada. Si estás de acuerdo con estas, pulsa Aceptar en el mensaje más reciente.",
  commands: {
    open: { about: "Lanza un reto que cualquiera puede aceptar" },
  },
  refusals: {
    "challenge-self": "Tienes que retar a otra persona. Omite `opponent` para jugar contra la CPU.",
    "challenge-bot": "Los demás bots no juegan. Omite `opponent` para jugar contra la CPU.",
    "challenge-closed":
      "Este reto ya no está abierto: alguien lo aceptó o ya terminó. Lanza el tuyo con `/rps open`.",
    "challenge-pending": (until) =>
      `Ya tienes ese reto pendiente. Envíalo de nuevo como comando para cambiar sus condiciones. Caduca: ${fromNow(until)}`,
    "own-challenge": "Este reto es tuyo. Tiene que aceptarlo otra persona.",
    "not-your-challenge": "No te toca a ti responder a este reto. Lanza el tuyo con `/rps open`.",
    paused: (until) => `Esa persona no aceptó tu último reto. Próximo intento: ${fromNow(until)}`,
    "not-accepting": "Esa persona no acepta retos. Prueba con `/rps open`.",
    "you-blocked": "Has bloqueado a esa persona. Puedes desbloquearla en `/rps privacy`.",
    "rival-deleted": "Esa persona ha borrado sus datos. Lanza un reto con `/rps open`.",
    "rival-barred":
      "Esa persona tiene vetados los duelos de este servidor. Prueba con `/rps open`.",
    "cannot-take": "Ahora mismo no puedes aceptar este reto. Lanza el tuyo con `/rps open`.",
    "not-challenger": "Solo quien lanzó el reto puede adelantar jugadas. Acéptalo para jugar.",
    "all-sealed": (most) =>
      `Has sellado ${most} jugadas, que es el máximo. Ahora le toca a tu rival.`,
    "one-each": "Ya hay un duelo por turnos con esa persona. `/rps score` lo recupera.",
    "no-room": (most) =>
      `Tienes ${most} duelos por turnos y retos pendientes, que es el máximo. Termina uno desde \`/rps score\` o retira un reto.`,
  },
  noStakes: "Revancha, sin nada en juego.",
};
