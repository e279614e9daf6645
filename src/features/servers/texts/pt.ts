import { number } from "../../../i18n/texts/pt.ts";
import type { en } from "./en.ts";

export const pt: typeof en = {
  title: "Ajustes deste servidor",
  saved: "Salvo. Os duelos em andamento mantêm o tempo por jogada.",
  clock: (seconds) => `Tempo por jogada: **${number(seconds)} s**`,
  format: (format) => `Formato dos duelos: **${format}**`,
  channel: (channelId) => `Onde jogar: <#${channelId}> e tópicos`,
  anywhere: "Onde jogar: **qualquer canal**",
  pingsOn: "Menções: **ativadas**",
  pingsOff: "Menções: **desativadas**",
  language: (name) => `Idioma: **${name}**`,
  automatic: "O do Discord",
  commands: {
    settings: {
      about: "Veja ou altere os ajustes deste servidor",
      clock: "Segundos para responder a uma jogada em um duelo",
      format: "O formato dos duelos que não indicam nenhum",
      channel: "Limite o jogo a este canal e aos tópicos dele",
      anywhere: "Libere de novo o jogo em todos os canais",
      pings: "Se o bot pode mencionar quem está jogando",
      language: "O idioma das mensagens públicas",
      clear: "Volta uma configuração ao padrão",
    },
  },
  refusals: {
    barred: "Você levou uma suspensão dos duelos deste servidor. Quem o administra pode retirá-la.",
    "needs-server": "Isso só funciona em um servidor que me adicionou. Tente por lá.",
    "wrong-channel": (channelId) => `Neste servidor o jogo é em <#${channelId}>. Tente por lá.`,
    "not-manager": "Isso exige a permissão Gerenciar servidor. Peça a quem o administra.",
    "channel-and-anywhere": "`channel` e `anywhere` se contradizem. Informe só um deles.",
    "set-and-clear": (name) =>
      `Você definiu e limpou \`${name}\` ao mesmo tempo. Escolha só uma das opções.`,
    "bot-absent":
      "Este servidor tem meus comandos, mas não meu bot, então posso responder, mas não publicar. Me convide de novo com o escopo `bot`.",
    unseen: (permissions) =>
      `Ninguém mais veria isso, porque aqui você não tem ${permissions}. Tente outro canal ou peça a quem administra o servidor para me adicionar.`,
    "cannot-post": (channelId, permissions, option) =>
      `Não consigo publicar em <#${channelId}>. Lá me falta: ${permissions}. Corrija isso ou escolha outro canal com \`${option}\`.`,
  },
  howToChange: "Para mudar algo, use `/rps-admin settings` com a opção correspondente.",
  channelGone:
    "O canal de jogo foi excluído, então dá para jogar em qualquer um. Escolha outro com `channel` ou use `anywhere`.",
  chosenGone: (option) =>
    `O canal de \`${option}\` foi excluído ou não consigo mais vê-lo. Escolha outro ou use \`clear\`.`,
  permissions: {
    ViewChannel: "Ver canal",
    SendMessages: "Enviar mensagens",
    SendMessagesInThreads: "Enviar mensagens em tópicos",
    UseExternalApps: "Usar apps externos",
    EmbedLinks: "Inserir links",
  },
  channelHidden:
    "Não consigo ver esse canal, então lá só posso responder. Para que eu possa publicar, me dê a permissão Ver canal.",
};
