import { number } from "../../../i18n/texts/pt.ts";
import type { en } from "./en.ts";

export const pt: typeof en = {
  season: (season) => `Temporada ${season}`,
  ask: (season) =>
    `Encerrar a temporada ${season}? Os rankings dela continuam visíveis, e todo mundo começa a próxima com um rating novo.`,
  podiumGoesTo: (channelId) => `Se alguém jogou, vou publicar o pódio em <#${channelId}>.`,
  started: (season) => `Começou a temporada ${season}.`,
  podium: {
    champion: (mention, season) => `${mention} leva o título da temporada ${season}!`,
    over: (season) => `Fim da temporada ${season}`,
    players: {
      duels: (count) => `Participantes em duelos ranqueados: ${number(count)}`,
      solo: (count) => `Pessoas que venceram a CPU: ${number(count)}`,
    },
    noChampion: (wins) =>
      `Desta vez ninguém leva o título: é preciso ter ${wins} vitórias em duelos ranqueados e mais vitórias que derrotas.`,
    titleRule: (wins) =>
      `O título vai para quem ficar mais acima com pelo menos ${wins} vitórias e mais vitórias que derrotas.`,
    passedOver: {
      "few-wins": (names) => `Poucas vitórias: ${names}`,
      "no-winning-record": (names) => `Sem mais vitórias que derrotas: ${names}`,
    },
    left: (name) => `${name} saiu do servidor e mantém o título.`,
    roleUnheld: (role) => `Por isso, desta vez ninguém recebe ${role}.`,
    bestSolo: (name) => `Melhor contra a CPU: **${name}**`,
    next: (season) => `A **temporada ${season}** já começou, e todo mundo parte do zero.`,
    until: (when) => `Fim da temporada: ${when}`,
    table: "Ranking final",
    tieRule: "Com o mesmo rating, vale quem venceu mais e, depois, quem chegou lá primeiro.",
  },
  honours: {
    unnamedCup: "Mata-mata",
    unnamedArena: "Arena",
    name: "Galeria de títulos",
    empty: "Ainda não há títulos. Vença um torneio ou uma temporada para estrear a galeria.",
    legend: "Títulos das temporadas e dos torneios deste servidor, do mais recente ao mais antigo.",
  },
  lengths: {
    manual: "Manuais",
    weekly: "Semanais",
    monthly: "Mensais",
    quarterly: "Trimestrais",
  },
  settings: {
    seasons: (length) => `Temporadas: **${length}**`,
    ends: (season, when, fromNow) => `Fim da temporada ${season}: ${when} (${fromNow})`,
    endsByHand: (season) =>
      `A temporada ${season} segue até você encerrá-la com \`/rps-admin season\`.`,
    results: (channelId) => `Pódios: em <#${channelId}>`,
    resultsWherePlayed: "Pódios: **no canal do último duelo ranqueado**",
    championRole: (role) => `Cargo para quem vence a temporada: ${role}`,
    noRole: "nenhum",
  },
  export: {
    preparing: "Preparando os arquivos…",
    ready: (season) =>
      `Aqui estão os dados da temporada ${season}, sem tabelas vazias nem membros ocultos.`,
    nothing: (season) =>
      `Não há nada para exportar: ninguém aparece na temporada ${season} e ainda não há títulos.`,
    ended: (season) => `Para a temporada que terminou: \`/rps-admin export season:${season}\``,
    cut: (file, rows) => `${file} traz só as primeiras ${number(rows)} linhas.`,
  },
  columns: {
    place: "Posição",
    name: "Nome",
    username: "Nome de usuário",
    rating: "Rating",
    wins: "Vitórias",
    losses: "Derrotas",
    draws: "Empates",
    date: "Data",
    title: "Título",
  },
  commands: {
    season: {
      about: "Encerre a temporada com um pódio e comece uma nova",
    },
    export: {
      about: "Baixe o ranking e a galeria de títulos em arquivos CSV",
    },
    seasons: "De quanto em quanto tempo a temporada acaba, à meia-noite no fuso do servidor",
    results: "O canal para o pódio de cada temporada",
    championRole: "Um cargo que passa para quem vence cada temporada",
  },
  refusals: {
    "season-ended": (season) =>
      `A temporada ${season} já acabou. Use \`/rps-admin season\` para encerrar a seguinte.`,
  },
};
