import type { en } from "./en.ts";

export const pt: typeof en = {
  title: "Pedra, papel e tesoura com placar de tênis",
  intro:
    "Pedra quebra tesoura, papel embrulha pedra, tesoura corta papel. Aperte um botão abaixo: um game leva meio minuto.",
  scoringTitle: "Contagem",
  scoring:
    "0, 15, 30, 40, **game**. Em 40 iguais, é preciso ganhar dois pontos seguidos. Seis games fazem um **set**, e dois sets, a **partida**.",
  commandsTitle: "Comandos",
  uses: {
    play: "contra a CPU ou alguém",
    open: "desafie qualquer pessoa",
    group: "quem paga o almoço?",
    daily: "o enigma de hoje",
    tournament: "copa ou arena",
    standings: "quem está na frente",
  },
  slowDuels:
    "Nunca online ao mesmo tempo? Um desafio vale por um dia, e o duelo é jogado por turnos.",
  moreTitle: "Mais",
  commands: {
    help: { about: "Como jogar e como funciona a contagem do tênis" },
  },
  play: { easy: "Game rápido", hard: "Game difícil", open: "Desafio aberto" },
};
