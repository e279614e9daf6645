import { number } from "../../../i18n/texts/pt.ts";
import type { en } from "./en.ts";

export const pt: typeof en = {
  title: "Seus dados",
  stored:
    "Guardo seu id do Discord, seus nomes de exibição, seus totais, sequências e ratings, e suas últimas 100 rodadas, até você apagá-los. Cada partida fica guardada por 90 dias depois de terminar; um jogo em grupo, por 30; e suas jogadas no enigma do dia, por cerca de três dias. Nunca leio mensagens.",
  status: {
    open: "Desafios: **permitidos**",
    closed: "Desafios: **recusados**",
    listed: "Ranking: **você aparece**",
    hidden: "Ranking: **você não aparece**",
    blocked: (count) => `Membros bloqueados: **${number(count)}**`,
  },
  close: "Recusar desafios",
  reopen: "Permitir desafios",
  hide: "Ocultar no ranking",
  show: "Exibir no ranking",
  block: "Bloquear alguém",
  unblock: "Desbloquear alguém",
  blocked: (mention) => `Você bloqueou ${mention}, que não receberá aviso.`,
  unblocked: (mention) => `Você desbloqueou ${mention}.`,
  unblockAll: "Limpar bloqueios",
  export: "Exportar",
  exported: "Aqui está o que guardei sobre você.",
  erase: "Apagar",
  askErase:
    "Apagar seu nome, partidas, totais e ratings em todos os servidores? Não dá para desfazer, um duelo em andamento vira derrota e você perde os cargos de prêmio. Suas escolhas de privacidade, suspensões e limites diários continuam, com um código no lugar do seu id. As mensagens já publicadas não são apagadas.",
  erased: "Seus dados foram apagados.",
  commands: {
    privacy: { about: "Exporte ou apague seus dados, bloqueie alguém ou fique de fora" },
  },
  refusals: {
    "block-self": "Você não pode se bloquear. Escolha outra pessoa.",
    "too-many-blocks": (most) =>
      `Você pode bloquear no máximo ${number(most)} pessoas. Desfaça um bloqueio ou recuse todos os desafios.`,
  },
};
