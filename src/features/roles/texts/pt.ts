import type { en } from "./en.ts";

export const pt: typeof en = {
  noHosts: "Equipe de torneios: **só admins**",
  hosts: (role) => `Equipe de torneios: admins e ${role}`,
  allowHosts:
    "O Discord esconde `/rps-admin` da equipe de torneios até você liberá-lo para o cargo em Configurações do servidor → Integrações. Desses comandos, a equipe só pode usar `void`.",
  hostsGone:
    "O cargo da equipe de torneios foi excluído. Escolha outro com `hosts` ou use `clear`.",
  championRoleGone:
    "O cargo para quem vence a temporada foi excluído. Escolha outro com `champion-role` ou use `clear`.",
  cupRoleGone:
    "O cargo de prêmio de um torneio foi excluído e não pode ser entregue. Para oferecer outro, abra um novo torneio com `role`.",
  unseenChannels: "Não consigo ver o que um cargo de prêmio permite nos canais ocultos para mim.",
  championLeft: (role) =>
    `Quem ganhou ${role} por último saiu do servidor. O cargo espera o próximo título.`,
  championLost: (role) =>
    `Quem ganhou ${role} por último não o tem mais. Devolva-o manualmente ou deixe-o para o próximo título.`,
  stillOwed: (role) =>
    `Ainda não entreguei ${role} a quem levou o último título. Corrija isso e abra as configurações de novo para eu entregá-lo.`,
  passingNow: (role) =>
    `Não consegui entregar ${role} a quem levou o último título. Estou tentando de novo agora.`,
  notPassed: (role) =>
    `Não consegui entregar ${role} a quem levou o último título. Preciso da permissão Gerenciar cargos e de um cargo mais alto, e o prêmio não pode ter permissões de moderação nem outros membros.`,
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
    "held-by-others": (role) =>
      `Alguém tem ${role} sem tê-lo ganhado, então ele não pode ser um prêmio: pode dar permissões em canais que não vejo. Retire-o ou crie um cargo para o prêmio.`,
    "is-hosts": (role) =>
      `${role} é o cargo da equipe de torneios (\`hosts\`) e não pode ser um prêmio: ninguém deve entrar nela por vencer. Escolha outro cargo.`,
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
      `${role} é um prêmio, em disputa ou já entregue, e ninguém deve entrar na equipe de torneios por vencer. Escolha outro cargo.`,
  },
};
