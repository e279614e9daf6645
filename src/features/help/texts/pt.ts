import type { en } from "./en.ts";

export const pt: typeof en = {
  title: "Pedra, papel e tesoura com placar de tênis",
  intro:
    "Digite `/rps play` e depois clique em uma jogada ou digite `/rps move`. Adicione `opponent` para desafiar alguém. Pedra quebra tesoura, papel embrulha pedra, tesoura corta papel.",
  scoringTitle: "Contagem",
  scoring: [
    "**Ponto:** vença uma rodada. Se empatar, joga de novo.",
    "**Game:** zero, 15, 30, 40, game. Em 40-40 (iguais), faça dois pontos seguidos: o primeiro é a vantagem.",
    "**Set:** seis games, com dois de diferença.",
    "**Partida:** dois sets. Para uma rápida, escolha um `format` mais curto.",
  ].join("\n"),
  commandsTitle: "Comandos",
  commands: {
    help: { about: "Como jogar e como funciona a contagem do tênis" },
  },
};
