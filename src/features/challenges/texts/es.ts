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
      `Ya tienes un reto pendiente. Envíalo de nuevo para cambiar sus condiciones, o retíralo para retar a otra persona. Caduca: ${fromNow(until)}`,
    "own-challenge": "Este reto es tuyo. Tiene que aceptarlo otra persona.",
    "not-your-challenge": "No te toca a ti responder a este reto. Lanza el tuyo con `/rps open`.",
    paused: (until) => `Esa persona no aceptó tu último reto. Próximo intento: ${fromNow(until)}`,
    "not-accepting": "Esa persona no acepta retos. Prueba con `/rps open`.",
    "you-blocked": "Has bloqueado a esa persona. Puedes desbloquearla en `/rps privacy`.",
    "rival-in-duel": "Esa persona está en otro duelo. Vuelve a intentarlo cuando termine.",
    "rival-deleted": "Esa persona ha borrado sus datos. Lanza un reto con `/rps open`.",
    "rival-barred":
      "Esa persona tiene vetados los duelos de este servidor. Prueba con `/rps open`.",
    "cannot-take": "Ahora mismo no puedes aceptar este reto. Lanza el tuyo con `/rps open`.",
  },
  noStakes: "Revancha, sin nada en juego.",
};
