import { fromNow } from "../../../i18n/markup.ts";
import type { en } from "./en.ts";

export const pt: typeof en = {
  challenges: (challenger, target) => `${challenger} desafia ${target}`,
  challengesAnyone: (challenger) => `${challenger} desafia quem topar`,
  lapses: (when) => `Expira: ${when}`,
  closed: { declined: "Recusado.", withdrawn: "Retirado.", lapsed: "Expirou sem resposta." },
  accept: "Aceitar",
  decline: "Recusar",
  withdraw: "Retirar",
  list: "Desafios em aberto",
  numbered: (number) => `Desafio ${number}`,
  notPinged: "Não enviei notificação, porque você já pediu nas últimas 24 horas.",
  allSealed: "Tudo selado. Eu chamo você quando for sua vez de novo.",
  sealAhead: (most) =>
    `Sele agora até ${most} jogadas. Ninguém vê nenhuma até seu rival jogar contra ela.`,
  slow: "Um duelo por turnos, quando der.",
  liveOrSlow: (minutes) =>
    `Aceito em até ${minutes} minutos, é ao vivo. Depois, por turnos, quando der.`,
  ahead: "Adiantar jogadas",
  rematchOn: "Vai ter revanche: o placar está no lugar do desafio.",
  termsChanged:
    "As condições mudaram, então nada foi aceito. Se concordar com estas, aperte Aceitar na mensagem mais recente.",
  commands: {
    open: { about: "Lance um desafio que qualquer pessoa pode aceitar" },
  },
  refusals: {
    "challenge-self": "Você não pode se desafiar. Deixe `opponent` em branco para enfrentar a CPU.",
    "challenge-bot": "Outros bots não jogam. Deixe `opponent` em branco para enfrentar a CPU.",
    "challenge-closed":
      "Este desafio não está mais aberto: já foi aceito ou terminou. Lance o seu com `/rps open`.",
    "challenge-pending": (until) =>
      `Esse desafio já está em aberto. Envie de novo como comando para mudar as condições. Expira: ${fromNow(until)}`,
    "own-challenge": "Este desafio é seu. Outra pessoa precisa aceitar.",
    "not-your-challenge": "Não cabe a você responder a este desafio. Lance o seu com `/rps open`.",
    paused: (until) =>
      `Seu último desafio a essa pessoa não foi aceito. Próxima tentativa: ${fromNow(until)}`,
    "not-accepting": "Essa pessoa não está aceitando desafios. Tente `/rps open`.",
    "you-blocked": "Você bloqueou essa pessoa. Dá para desbloquear em `/rps privacy`.",
    "rival-deleted": "Essa pessoa apagou os próprios dados. Lance um desafio com `/rps open`.",
    "rival-barred": "Essa pessoa está suspensa dos duelos deste servidor. Tente `/rps open`.",
    "cannot-take": "Você não pode aceitar este desafio agora. Lance o seu com `/rps open`.",
    "not-challenger": "Só quem fez o desafio pode adiantar jogadas. Aceite para jogar.",
    "all-sealed": (most) =>
      `Você selou ${most} jogadas, que é o máximo. Agora é a vez de quem aceitar.`,
    "one-each": "Vocês já têm um duelo por turnos. `/rps score` o traz de volta.",
    "no-room": (most) =>
      `Você tem ${most} duelos por turnos e desafios em aberto, que é o máximo. Termine um em \`/rps score\` ou retire um desafio.`,
  },
  noStakes: "Revanche, agora sem aposta.",
};
