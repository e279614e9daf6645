import type { en } from "./en.ts";

export const es: typeof en = {
  title: "Piedra, papel o tijera, con marcador de tenis",
  intro:
    "Escribe `/rps play` y luego pulsa una jugada o escribe `/rps move`. Añade `opponent` para retar a alguien. La piedra rompe la tijera, el papel envuelve la piedra y la tijera corta el papel.",
  scoringTitle: "Cómo se cuenta",
  scoring: [
    "**Punto:** gana una ronda. Los empates se repiten.",
    "**Juego:** nada, 15, 30, 40, juego. Con 40-40 (iguales), gana dos puntos seguidos: el primero es la ventaja.",
    "**Set:** seis juegos, con dos de diferencia.",
    "**Partido:** dos sets. Si tienes prisa, elige un `format` más corto.",
  ].join("\n"),
  commandsTitle: "Comandos",
  commands: {
    help: { about: "Cómo se juega y cómo se cuenta en el tenis" },
  },
};
