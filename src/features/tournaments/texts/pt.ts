import { counted, number } from "../../../i18n/texts/pt.ts";
import type { en } from "./en.ts";

export const pt: typeof en = {
  picture: {
    alt: (players) => `Uma chave eliminatória de ${players} participantes.`,
    more: (count) => `Outros confrontos: ${count}.`,
  },
  unnamed: "Mata-mata",
  startsAt: (when) => `Início: ${when}`,
  startsByHand: (when) => `Quem organiza dá a largada.\nPrazo: ${when}`,
  entrants: (count, most) => `Participantes: ${number(count)} de ${number(most)}`,
  join: "Entrar",
  leave: "Sair",
  start: "Iniciar",
  cancel: "Cancelar",
  ready: "Jogar",
  stages: { 2: "Final", 4: "Semifinais", 8: "Quartas de final" },
  roundOf: (players) => (players === 16 ? "Oitavas de final" : `Fase de ${number(players)}`),
  decided: {
    play: (winner, loser) => `${winner} venceu ${loser}`,
    resigned: (winner, loser) => `${winner} avança: ${loser} desistiu`,
    time: (winner, loser) => `${winner} avança: ${loser} estourou o tempo`,
    absent: (winner, loser) => `${winner} avança: ${loser} não apareceu`,
    left: (winner, loser) => `${winner} avança: ${loser} saiu do torneio`,
    walkover: (winner, loser) => `${winner} avança por W.O. contra ${loser}`,
    seed: (winner, loser) => `${winner} avança por ranking contra ${loser}`,
  },
  bothOut: {
    "no-show": (first, second) => `${first} e ${second} estão fora: ninguém apareceu`,
    stalled: (first, second) => `${first} e ${second} estão fora: pararam de jogar`,
  },
  bye: (name) => `${name} avança sem adversário`,
  withdrew: (name) => `${name} saiu do torneio`,
  missedCheckIn: (names) => `Sem check-in: ${names}`,
  earlier: (count) =>
    `${counted(count, "resultado anterior oculto", "resultados anteriores ocultos")}.`,
  legend: "(1) cabeça de chave · ⏳ aperte Jogar · ✅ a postos · 🎾 jogando",
  champion: (name) => `${name} leva o título`,
  closed: {
    cancelled: "O torneio foi cancelado.",
    unstarted: "Encerrado: ninguém deu a largada.",
    "too-few": "Encerrado: menos de duas pessoas entraram.",
    unreachable: "Cancelado: passei uma hora fora do ar ou sem conseguir avisar ninguém.",
    "nobody-came": "Cancelado: menos de duas pessoas fizeram check-in.",
    missed: "Cancelado: eu estava fora do ar quando devia abrir ou começar.",
  },
  call: (when) => `É a vez de vocês: quem não apertar **Jogar** perde por W.O.\nPrazo: ${when}`,
  waitingForRival: "Você está a postos. O placar aparece aqui assim que o outro lado estiver.",
  higherSeedThrough: (name) => `${name} avança por ter o melhor ranking.`,
  walkover: (name) => `${name} avança por W.O.`,
  neitherThrough: "Os dois estão fora do torneio.",
  askResign: "Desistir desta partida? O outro lado avança, e você sai do torneio.",
  askLeave: "Sair do torneio? O outro lado vence por W.O., e você não poderá voltar.",
  left: "Você saiu do torneio.",
  askCancel:
    "Cancelar o torneio para todo mundo? Os duelos em andamento continuam como duelos comuns.",
  titles: (count) => `Títulos em torneios: ${number(count)}`,
  organisers: (who) => `Quem abre torneios: **${who}**`,
  who: { managers: "Admins", everyone: "Todo mundo" },
  commands: {
    tournament: {
      about: "Abra um mata-mata ou traga a chave de volta",
      format: "Quanto dura cada confronto. Por padrão, um game",
      name: "O nome do torneio",
      starts: "Minutos até começar automaticamente",
      at: "Quando começa, no fuso do servidor, como sexta 20:00",
      repeat: "Repetir toda semana no mesmo horário",
      role: "Um cargo que passa para quem vencer cada torneio",
    },
    organisers: "Quem pode abrir um torneio",
  },
  refusals: {
    "managers-organise":
      "Aqui só admins abrem torneios. Podem mudar isso em `/rps-admin settings`.",
    "bot-cannot-post":
      "Preciso poder escrever aqui para anunciar os confrontos. Me dê as permissões Ver canal, Enviar mensagens e Inserir links, ou use outro canal.",
    "bot-not-in-thread":
      "Não estou neste tópico privado, então não poderia anunciar os confrontos. Me mencione aqui para me adicionar, ou use outro canal.",
    "bot-not-in-server":
      "Este servidor tem meus comandos, mas não meu bot, então eu não poderia anunciar os confrontos. Peça a quem o administra para me convidar de novo com o escopo `bot`.",
    "tournament-elsewhere": (channelId) => `Esse torneio está em <#${channelId}>. Entre por lá.`,
    "tournament-over": "Este torneio já acabou. `/rps tournament` abre o próximo.",
    "not-organiser": "Só quem abriu o torneio ou administra o servidor pode fazer isso.",
    "already-joined": "Você já entrou. Eu chamo quando for a sua vez.",
    full: (most) =>
      `A chave está cheia, com ${number(most)} participantes. Abre uma vaga se alguém sair.`,
    "already-started": "O torneio já começou. Acompanhe pela chave.",
    "too-few-players": "Um torneio precisa de pelo menos duas pessoas. Espere mais gente entrar.",
    "not-entered": "Você não está neste torneio, ou já saiu da disputa. Acompanhe pela chave.",
    "not-your-turn": "Ainda não é a hora do seu confronto. Eu chamo quando for.",
    "already-ready": "Você já confirmou. O placar aparece quando o outro lado confirmar.",
    "at-and-starts":
      "`at` e `starts` definem o início. Use só um: `at:sexta 20:00`, ou `starts:30` para daqui a 30 minutos.",
    "repeat-needs-at": "`repeat` precisa de dia e hora. Acrescente, por exemplo, `at:sexta 20:00`.",
    "too-many-events": (most) =>
      `Este servidor já tem ${most} torneios ou séries, o máximo. Espere um terminar ou cancele um: \`/rps tournament\` sem opções mostra quais são.`,
    "hosts-only":
      "Só admins e a equipe de torneios podem usar `repeat` ou `role`. Tire essas opções ou peça a alguém da equipe.",
    "one-each":
      "Você já tem um torneio aberto. Termine ou cancele antes: `/rps tournament` sem opções mostra qual é.",
    "not-open": (when) => `Ainda é cedo para entrar.\nAbertura das inscrições: ${when}`,
    "already-checked-in": "Você já fez check-in. Eu chamo quando for a sua vez.",
    "pairing-held":
      "Você ou o outro lado joga antes em outro torneio. Eu chamo quando estiverem livres.",
    "awaiting-check-in": (when) =>
      `Nem todo mundo fez check-in, e ainda há tempo.\nInício: ${when}`,
    "series-goes-on":
      "Este torneio já acabou, e a série semanal continua. `/rps tournament` mostra o próximo.",
  },
  askLeaveInPlay:
    "Sair do torneio? Você desiste da partida em andamento: conta como derrota, inclusive no rating se ela for ranqueada. Não dá para voltar.",
  askCancelLobby: (players) =>
    `Cancelar o torneio para todo mundo? Participantes até agora: ${players}.`,
  rivalBusy: "Você está a postos. O outro lado está em outro duelo, então vou chamar de novo.",
  weekly: "Toda semana",
  opensAt: (when) => `Abertura das inscrições: ${when}`,
  prize: (role) => `Prêmio: ${role}`,
  playedIn: (thread) => `Os confrontos acontecem em ${thread}`,
  checkIn: "Fazer check-in",
  checkInAhead: "O check-in abre 10 minutos antes.",
  checkInOpen: "O check-in está aberto.",
  checkInCall: (when) => `Apertem **Fazer check-in** para garantir a vaga.\nInício: ${when}`,
  checkedIn: "Check-in feito. Eu chamo quando for a sua vez.",
  noTitle: (name) => `${name} chegou ao fim sem jogar, então ninguém leva o título.`,
  noChampion: {
    "no-show": "Ninguém apareceu na final, então ninguém leva o título.",
    stalled: "Ninguém terminou a final, então ninguém leva o título.",
    empty: "Não sobrou ninguém para a final, então o título fica vago.",
  },
  nextCup: (when) => `Próximo torneio: ${when}`,
  seriesCancelled: "A série semanal foi encerrada.",
  seriesEmpty: "Depois de três semanas sem torneio, a série foi encerrada.",
  stopsSeries: "Isso também encerra a série semanal.",
  heldLegend: "⏸️ joga antes em outro torneio",
  waitingInThread: (thread) =>
    `Você está a postos. O placar aparece em ${thread} assim que o outro lado estiver.`,
  boardInThread: (thread) => `Tudo pronto. Seu placar está em ${thread}.`,
  events: "Torneios deste servidor",
  underWay: "Em andamento",
  joined: (players) => `Inscrições: ${players}`,
  howToOpen:
    "Cada botão traz o torneio de volta. Para abrir outro, use `/rps tournament` com uma opção, como `name`.",
  howToMove: "Se o torneio estiver em outro canal, o botão o transfere para cá.",
  channelGone:
    "O canal dele foi excluído. Transfira o torneio usando `/rps tournament` em outro canal.",
  unseen: (channel) =>
    `Não consegui publicar o torneio em ${channel}. Libere meu acesso ou transfira-o usando \`/rps tournament\` em outro canal.`,
};
