import type { en } from "./en.ts";

export const es: typeof en = {
  title: "Piedra, papel o tijera, con marcador de tenis",
  intro:
    "La piedra rompe la tijera, el papel envuelve la piedra, la tijera corta el papel. Pulsa un botón: un juego dura medio minuto.",
  scoringTitle: "Cómo se cuenta",
  scoring:
    "0, 15, 30, 40, **juego**. Con 40 iguales hay que ganar dos puntos seguidos. Seis juegos son un **set**, y dos sets, el **partido**.",
  commandsTitle: "Comandos",
  uses: {
    play: "contra la CPU o alguien",
    open: "reta a cualquiera",
    group: "¿a quién le toca pagar?",
    daily: "el enigma de hoy",
    tournament: "copa o arena",
    standings: "quién va en cabeza",
  },
  slowDuels: "¿Horarios distintos? Un reto dura un día, y el duelo se juega por turnos.",
  moreTitle: "Más",
  commands: {
    help: { about: "Cómo se juega y cómo se cuenta en el tenis" },
  },
  play: { easy: "Juego rápido", hard: "Juego difícil", open: "Reto abierto" },
};
