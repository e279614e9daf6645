import type { en } from "./en.ts";

export const pt: typeof en = {
  noHosts: "Anfitriões: **só quem administra o servidor**",
  hosts: (role) => `Anfitriões: ${role} e quem administra o servidor`,
  allowHosts:
    "O Discord esconde `/rps-admin` dos anfitriões até você liberá-lo para o cargo em Configurações do servidor → Integrações. Desses comandos, eles só podem usar `void`.",
  hostsGone: "O cargo dos anfitriões foi excluído. Escolha outro com `hosts` ou use `clear`.",
  championRoleGone:
    "O cargo para quem vence a temporada foi excluído. Escolha outro com `champion-role` ou use `clear`.",
  cupRoleGone:
    "O cargo de prêmio de um torneio foi excluído e não pode ser entregue. Para oferecer outro, abra um novo torneio com `role`.",
  stillOwed: (role) =>
    `${role} não passou para quem venceu por último. Corrija isso e abra as configurações de novo para eu entregá-lo.`,
  passingNow: (role) =>
    `${role} não pôde passar para quem venceu por último. Estou tentando de novo agora.`,
  notPassed: (role) =>
    `${role} não pôde passar para quem venceu por último. Preciso da permissão Gerenciar cargos e de um cargo mais alto, e o prêmio não pode ter permissões de moderação.`,
  twoFactor: (role) =>
    `Não consegui entregar ${role}: este servidor exige autenticação de dois fatores para moderar. Peça a quem mantém este bot que a ative na própria conta do Discord e abra as configurações de novo.`,
  commands: {
    settings: {
      hosts: "Um cargo que pode organizar torneios e anular duelos de outras pessoas",
    },
  },
  refusals: {
    "try-again":
      "O Discord não me informou a tempo os cargos deste servidor, então nada mudou. Tente de novo.",
    "bot-not-in-server":
      "Este servidor tem meus comandos, mas não sou membro dele, então não posso dar cargos. Quem o administra pode me adicionar pelo meu link de convite.",
    "role-gone": "Esse cargo foi excluído. Escolha outro.",
    "everyone-prize":
      "Todo mundo já tem esse cargo, então ele não pode ser um prêmio. Crie um para quem vencer e escolha-o.",
    managed: (role) =>
      `${role} pertence a um bot ou a uma integração, então ninguém pode dá-lo. Crie um cargo para quem vencer e escolha-o.`,
    "is-hosts": (role) =>
      `${role} é o cargo de \`hosts\` e não pode ser um prêmio: vencer não deve dar permissão para organizar. Escolha outro cargo.`,
    moderates: (role, permissions) =>
      `${role} tem permissões de moderação (${permissions}), então não pode ser um prêmio. Remova-as ou escolha outro cargo.`,
    "moderates-channel": (role, permissions, channel) =>
      `${role} tem permissões de moderação em ${channel} (${permissions}), então não pode ser um prêmio. Remova-as ou escolha outro cargo.`,
    "member-lacks-permission": (role) =>
      `Para oferecer ${role} como prêmio, você precisa da permissão Gerenciar cargos. Peça a alguém que a tenha.`,
    "member-lacks-rank": (role) =>
      `${role} não está abaixo do seu cargo mais alto, então você não pode oferecê-lo como prêmio. Escolha um cargo mais baixo ou peça a alguém com um mais alto.`,
    "bot-lacks-permission": (role) =>
      `Para dar ${role}, preciso da permissão Gerenciar cargos. Ative-a para o meu cargo em Configurações do servidor → Cargos.`,
    "bot-lacks-rank": (role) =>
      `Só posso dar cargos que estejam abaixo do meu. Arraste meu cargo para cima de ${role} em Configurações do servidor → Cargos.`,
    "everyone-hosts":
      "Assim qualquer pessoa poderia anular duelos. Escolha outro cargo ou use `organisers` para que todo mundo possa abrir um torneio.",
    "is-prize": (role) =>
      `${role} é um prêmio, em disputa ou já entregue, e vencer não deve dar permissão para organizar. Escolha outro cargo.`,
  },
};
