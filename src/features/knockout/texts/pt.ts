import { counted, number } from "../../../i18n/texts/pt.ts";
import type { en } from "./en.ts";

export const pt: typeof en = {
  picture: {
    alt: (players) => `Uma chave eliminatória de ${players} participantes.`,
    more: (count) => `Outros confrontos: ${count}.`,
  },
  unnamed: "Mata-mata",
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
    stalled: (first, second) => `${first} e ${second} estão fora: não jogaram a tempo`,
  },
  bye: (name) => `${name} avança sem adversário`,
  withdrew: (name) => `${name} saiu do torneio`,
  missedCheckIn: (names) => `Sem check-in: ${names}`,
  earlier: (count) =>
    `${counted(count, "resultado anterior oculto", "resultados anteriores ocultos")}.`,
  legend: "(1) cabeça de chave · ⏳ aperte Jogar · ✅ a postos · 🎾 jogando",
  call: (when) => `É a vez de vocês: quem não apertar **Jogar** perde por W.O.\nPrazo: ${when}`,
  waitingForRival: "Você está a postos. O placar aparece aqui assim que o outro lado estiver.",
  higherSeedThrough: (name) => `${name} avança por ter o melhor ranking.`,
  walkover: (name) => `${name} avança por W.O.`,
  neitherThrough: "Os dois estão fora do torneio.",
  askResign: "Desistir desta partida? O outro lado avança, e você sai do torneio.",
  askLeave: "Sair do torneio? O outro lado vence por W.O., e você não poderá voltar.",
  left: "Você saiu do torneio.",
  askLeaveInPlay:
    "Sair do torneio? Você desiste da partida em andamento: conta como derrota, inclusive no rating se ela for ranqueada. Não dá para voltar.",
  rivalBusy: "Você está a postos. O outro lado está em outro duelo, então vou chamar de novo.",
  playedIn: (thread) => `Os confrontos acontecem em ${thread}`,
  checkIn: "Fazer check-in",
  checkInAhead: "O check-in abre 10 minutos antes.",
  checkInOpen: "O check-in está aberto.",
  checkInCall: (when) => `Apertem **Fazer check-in** para garantir a vaga.\nInício: ${when}`,
  checkInClosed: (link) => `O check-in terminou: ${link}`,
  checkedIn: "Check-in feito. Eu chamo quando for a sua vez.",
  reserve:
    "A chave está cheia, então você fica na reserva. Se alguém não fizer check-in, a vaga vai para quem entrou primeiro na reserva. Eu chamo se você ganhar uma.",
  reserves: (count) => `Reservas: ${count}`,
  noTitle: (name) => `${name} chegou ao fim sem jogar, então ninguém leva o título.`,
  noChampion: {
    "no-show": "Ninguém apareceu na final, então ninguém leva o título.",
    stalled: "Ninguém terminou a final, então ninguém leva o título.",
    empty: "Não sobrou ninguém para a final, então o título fica vago.",
  },
  heldLegend: "⏸️ joga antes em outro torneio",
  waitingInThread: (thread) =>
    `Você está a postos. O placar aparece em ${thread} assim que o outro lado estiver.`,
  boardInThread: (thread) => `Tudo pronto. Seu placar está em ${thread}.`,
  nobodyCame: "Cancelado: menos de duas pessoas fizeram check-in.",
  refusals: {
    "too-few-players": "Um torneio precisa de pelo menos duas pessoas. Espere mais gente entrar.",
    "not-in-draw": "Você não está neste torneio, ou já saiu da disputa. Acompanhe pela chave.",
    "not-your-turn": "Ainda não é a hora do seu confronto. Eu chamo quando for.",
    "already-ready": "Você já confirmou. O placar aparece quando o outro lado confirmar.",
    "already-checked-in": "Você já fez check-in. Eu chamo quando for a sua vez.",
    "pairing-held":
      "Você ou o outro lado joga antes em outro torneio. Eu chamo quando estiverem livres.",
    "awaiting-check-in": (when) =>
      `Nem todo mundo fez check-in, e ainda há tempo.\nInício: ${when}`,
    "still-in":
      "Você ou seu rival ainda está em um torneio, e uma revanche poderia custar o próximo confronto. Tente de novo quando ninguém estiver mais nele.",
    "already-started": "O torneio já começou. Acompanhe pela chave.",
  },
};
