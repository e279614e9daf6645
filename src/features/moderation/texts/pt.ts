import type { en } from "./en.ts";

export const pt: typeof en = {
  voided: "O duelo foi anulado. Ele não conta.",
  barred: (mention) => `${mention} está fora dos duelos e do ranking deste servidor.`,
  unbarred: (mention) => `${mention} pode voltar a duelar aqui.`,
  commands: {
    void: {
      about: "Anule o duelo em andamento de um membro, sem afetar o rating",
      player: "Qualquer uma das duas pessoas do duelo",
      rival: "A outra pessoa, se houver vários duelos por turnos",
    },
    bar: {
      about: "Suspenda alguém dos duelos e do ranking deste servidor",
      player: "Um membro, ou o id de alguém que já saiu",
      lift: "Retire a suspensão",
    },
  },
  refusals: {
    "no-duel-here":
      "Essa pessoa não tem duelo em andamento neste servidor, então não há o que anular.",
    "not-host":
      "Isso exige a permissão Gerenciar servidor ou o cargo de `hosts`. Peça a quem administra o servidor.",
    "own-duel":
      "Você não pode anular seu próprio duelo. Peça a outra pessoa da equipe de torneios ou a quem administra o servidor.",
    "which-duel": (count) =>
      `Essa pessoa tem ${count} duelos por turnos aqui. Diga qual com \`rival\`.`,
  },
};
