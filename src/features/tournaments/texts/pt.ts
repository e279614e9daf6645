import { number } from "../../../i18n/texts/pt.ts";
import type { en } from "./en.ts";

export const pt: typeof en = {
  startsAt: (when) => `Início: ${when}`,
  startsByHand: (when) => `Quem organiza dá a largada.\nPrazo: ${when}`,
  entrants: (count, most) => `Participantes: ${number(count)} de ${number(most)}`,
  more: (count) => `e mais ${count}`,
  join: "Entrar",
  leave: "Sair",
  start: "Iniciar",
  cancel: "Cancelar",
  champion: (name) => `${name} leva o título`,
  closed: {
    cancelled: "O torneio foi cancelado.",
    skipped: "Esta semana não tem torneio.",
    unstarted: "Encerrado: ninguém deu a largada.",
    "too-few": "Encerrado: menos de duas pessoas entraram.",
    missed: "Cancelado: eu estava fora do ar quando devia abrir ou começar.",
  },
  askCancel: "Cancelar o torneio para todo mundo?",
  duelsCarryOn: "Os duelos em andamento continuam como duelos comuns.",
  titles: (count) => `Títulos em torneios: ${number(count)}`,
  organisers: (who) => `Quem abre torneios: **${who}**`,
  who: { managers: "Admins", everyone: "Todo mundo" },
  commands: {
    tournament: {
      about: "Abra um mata-mata ou uma arena, ou traga um de volta",
      format: "Quanto dura cada confronto. Por padrão, um game",
      name: "O nome do torneio",
      starts: "Minutos até começar automaticamente",
      at: "Quando começa, no fuso do servidor, como sexta 20:00",
      repeat: "Repetir toda semana no mesmo horário",
      role: "Um cargo que passa para quem vencer cada torneio",
      style: "Mata-mata por padrão. Na arena, todos jogam o tempo todo",
    },
    organisers: "Quem pode abrir um torneio",
  },
  refusals: {
    "managers-organise":
      "Aqui só admins abrem torneios. Podem mudar isso em `/rps-admin settings`.",
    "bot-cannot-post": (permissions, channelId) =>
      `Preciso poder escrever aqui para anunciar os confrontos. Me dê ${permissions} em <#${channelId}>, ou use outro canal.`,
    "thread-locked":
      "Este tópico está trancado, então ninguém poderia apertar um botão nele. Destranque-o ou use outro canal.",
    "bot-not-in-thread":
      "Não estou neste tópico privado, então não poderia anunciar os confrontos. Me mencione aqui para me adicionar, ou use outro canal.",
    "bot-not-in-server":
      "Este servidor tem meus comandos, mas não meu bot, então eu não poderia anunciar os confrontos. Peça a quem o administra para me convidar de novo com o escopo `bot`.",
    "tournament-elsewhere": (channelId) => `Esse torneio está em <#${channelId}>. Entre por lá.`,
    "tournament-over": "Este torneio já acabou. `/rps tournament` abre o próximo.",
    "not-organiser": "Só quem abriu o torneio ou administra o servidor pode fazer isso.",
    "already-joined": "Você já entrou. Eu chamo quando for a sua vez.",
    full: (most) =>
      `O torneio está cheio, com ${number(most)} participantes. Abre uma vaga se alguém sair.`,
    "not-entered": "Você não está neste torneio.",
    "at-and-starts":
      "`at` e `starts` definem o início. Use só um: `at:sexta 20:00`, ou `starts:30` para daqui a 30 minutos.",
    "under-way": "O torneio já começou.",
    "other-style": (option, style) =>
      `\`${option}\` só vale com \`style:${style}\`. Acrescente isso ou tire \`${option}\`.`,
    "repeat-needs-at": "`repeat` precisa de dia e hora. Acrescente, por exemplo, `at:sexta 20:00`.",
    "too-many-events": (most) =>
      `A administração e a equipe de torneios já têm ${most} torneios ou séries, o máximo. Espere um terminar ou cancele um: \`/rps tournament\` sem opções mostra quais são.`,
    "too-many-by-members": (most) =>
      `Os membros já têm ${most} torneios abertos, o máximo. Espere um terminar ou peça a quem administra para abrir o seu.`,
    "hosts-only":
      "Só admins e a equipe de torneios podem usar `repeat` ou `role`. Tire essas opções ou peça a alguém da equipe.",
    "one-each":
      "Você já tem um torneio aberto. Termine ou cancele antes: `/rps tournament` sem opções mostra qual é.",
    "not-open": (when) => `Ainda é cedo para entrar.\nAbertura das inscrições: ${when}`,
    "series-goes-on":
      "Este torneio já acabou, e a série semanal continua. `/rps tournament` mostra o próximo.",
  },
  weekly: "Toda semana",
  opensAt: (when) => `Abertura das inscrições: ${when}`,
  prize: (role) => `Prêmio: ${role}`,
  nextCup: (when) => `Próximo torneio: ${when}`,
  seriesCancelled: "A série semanal foi encerrada.",
  seriesEmpty: "Depois de três semanas sem torneio, a série foi encerrada.",
  askSeries: "Pular só esta semana ou encerrar a série semanal de vez?",
  skipWeek: "Pular esta semana",
  stopSeries: "Encerrar a série",
  thisWeek: (when) => `Esta semana: ${when}`,
  events: "Torneios deste servidor",
  underWay: "Em andamento",
  joined: (players) => `Inscrições: ${players}`,
  howToOpen:
    "Cada botão traz o torneio de volta. Para abrir outro, use `/rps tournament` com uma opção, como `name`.",
  howToMove: "Se o torneio estiver em outro canal, o botão o transfere para cá.",
  channelGone:
    "O canal dele foi excluído ou está oculto para mim. Me deixe vê-lo, ou transfira o torneio usando `/rps tournament` em outro canal.",
  unseen: (channel) =>
    `Não consegui publicar o torneio em ${channel}. Libere meu acesso ou transfira-o usando \`/rps tournament\` em outro canal.`,
};
