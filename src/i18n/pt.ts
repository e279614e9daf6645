// Model-translated, and not yet checked by a native speaker.
import type { Catalogue } from "./catalogue.ts";
import { fromNow } from "./markup.ts";
import { numbersIn } from "./numbers.ts";

const { number, plural, percent, chance } = numbersIn("pt-BR");

/** `Intl` puts 0 with the singular, but a Brazilian score reads "0 vitórias". */
const counted = (count: number, one: string, other: string) =>
  `${number(count)} ${count === 0 ? other : plural(count, { one, other })}`;

export const pt: Catalogue = {
  language: { name: "Português do Brasil", locales: ["pt-BR"] },

  game: {
    computer: "Computador",
    throws: { rock: "Pedra", paper: "Papel", scissors: "Tesoura" },
    thrown: { rock: "pedra", paper: "papel", scissors: "tesoura" },
    beats: {
      rock: "Pedra quebra tesoura.",
      paper: "Papel embrulha pedra.",
      scissors: "Tesoura corta papel.",
    },
    tie: "Empate.",
    throwAgain: "Jogue de novo.",
    won: {
      point: (name) => `Ponto para ${name}.`,
      game: (name) => `Game para ${name}.`,
      set: (name) => `Game e set para ${name}.`,
      match: (name) => `Game, set e partida para ${name}.`,
    },

    points: { 0: "Zero", 15: "15", 30: "30", 40: "40" },
    all: (points) => (points === "Zero" ? "Zero a zero" : `${points} iguais`),
    deuce: "Iguais",
    advantage: (name) => `Vantagem ${name}`,
    advantageMark: "AD",
    tiebreak: (points) => `Tiebreak ${points}`,
    bigPoint: {
      game: (call, name) => `${call}, game point ${name}`,
      set: (call, name) => `${call}, set point ${name}`,
      match: (call, name) => `${call}, match point ${name}`,
    },
    advantagePoint: {
      game: (call) => `${call}, game point`,
      set: (call) => `${call}, set point`,
      match: (call) => `${call}, match point`,
    },
    decidingPoint: (call) => `${call}, ponto decisivo`,

    levels: { random: "Aleatório", easy: "Fácil", hard: "Difícil" },
    habits: {
      rock: "abusar da pedra",
      paper: "abusar do papel",
      scissors: "abusar da tesoura",
      repeat: "repetir a última jogada",
      "cycle-up": "seguir o ciclo pedra, papel, tesoura",
      "cycle-down": "seguir o ciclo pedra, tesoura, papel",
      copy: "copiar a última jogada rival",
      "beat-last": "jogar o que vence a última jogada rival",
      "win-stay": "repetir a jogada que acabou de vencer",
      "lose-copy": "copiar a jogada rival depois de perder",
      "lose-beat": "depois de perder, jogar o que teria vencido",
    },
    computerHabit: (habit) => `A mania do computador: ${habit}.`,

    formats: {
      round: "Uma rodada",
      point: "Um ponto",
      "two-of-three": "Melhor de três",
      game: "Game",
      tiebreak: "Tiebreak",
      fast4: "Fast4",
      set: "Set",
      match: "Partida",
      tour: "Circuito",
      slam: "Slam",
    },
  },

  board: {
    title: (first, second) => `${first} x ${second}`,
    deletedPlayer: "Perfil apagado",
    chooseThrow: "Escolha sua jogada.",
    threw: (name, move) => `${name}: ${move}`,
    round: (round) => `Rodada ${number(round)}`,
    roundsPlayed: (rounds) => counted(rounds, "rodada", "rodadas"),

    wins: (name) => `${name} vence`,
    draw: "Empate",
    noResult: "Sem resultado",
    resigned: (name) => `${name} desistiu.`,
    outOfTime: (name) => `${name} estourou o tempo.`,
    voided: "Partida anulada pela moderação.",
    outOfRounds: (rounds) => `O limite é de ${counted(rounds, "rodada", "rodadas")}.`,
    abandoned: "Partida cancelada antes da primeira rodada.",
    lapsed: "Ninguém voltou para terminar.",

    commitment: (digits) => `Compromisso ${digits}`,
    seed: (seed) => `Semente ${seed}`,
    chance,

    record: "Súmula",
    resign: "Desistir",
    rematch: "Revanche",
  },

  story: {
    turningPoint: (name, odds, score, round) =>
      `A virada: rodada ${number(round)}, em ${score}, quando ${name} tinha só ${odds} de chance.`,
    neverBehind: (name) => `${name} nunca ficou atrás.`,
    saved: (name, points) => `${name} salvou ${counted(points, "match point", "match points")}.`,
    longestRun: (name, points) =>
      `Maior sequência: ${counted(points, "ponto", "pontos")}, de ${name}.`,
    giveaway: (name, habit, followed, chances) =>
      `Uma mania entregou ${name}: ${habit} (${counted(followed, "vez", "vezes")} em ${number(chances)}).`,
    chart: (name) => `Chance de vitória de ${name}:`,
  },

  duel: {
    challenges: (challenger, target) => `${challenger} desafia ${target}`,
    challengesAnyone: (challenger) => `${challenger} desafia quem topar`,
    challengeFrom: (challenger) => `Um desafio de ${challenger}`,
    invitation: (mention) => `${mention}, você recebeu um desafio.`,
    lapses: (when) => `Expira ${when}`,
    closed: { declined: "Recusado.", withdrawn: "Retirado.", lapsed: "Expirou sem resposta." },
    accept: "Aceitar",
    decline: "Recusar",
    withdraw: "Retirar",
    accepted: (mention) => `${mention}, seu desafio foi aceito. Sua vez!`,
    rematchOn: "Vai ter revanche: o desafio virou o placar dela.",

    stakes: (stakes) => `Valendo: ${stakes}`,
    rated: "Ranqueado",
    unrated: {
      asked: "Amistoso, por escolha",
      short: "Amistoso: mais curto que um game",
      "no-server": "Amistoso: fora de um servidor que adicionou o bot",
      "new-account": "Amistoso: uma das contas tem menos de 7 dias",
      "pair-limit": "Amistoso: esta dupla já jogou 3 duelos ranqueados hoje",
    },

    waitingForBoth: "Faltam as duas jogadas.",
    hasThrown: (name) => `${name} já jogou.`,
    waitingFor: (name) => `Falta ${name}.`,
    timeEnds: (name, when) => `${name}: fim ${when}`,
  },

  tournament: {
    unnamed: "Mata-mata",
    startsAt: (when) => `Começa ${when}`,
    startsByHand: (when) => `Começa quando quem organiza apertar Iniciar, ou fecha ${when}`,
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
      walkover: (winner, loser) => `${winner} venceu ${loser}, W.O.`,
      seed: (winner, loser) => `${winner} passa ${loser}, por ranking`,
    },
    earlier: (count) =>
      `${counted(count, "resultado anterior oculto", "resultados anteriores ocultos")}.`,
    legend: "(1) cabeça de chave · ⏳ aperte Jogar · ✅ a postos · 🎾 jogando",
    champion: (name) => `${name} leva o título`,
    closed: {
      cancelled: "O torneio foi cancelado.",
      unstarted: "Encerrado: ninguém deu a largada.",
      "too-few": "Encerrado: menos de duas pessoas entraram.",
    },

    call: (when) =>
      `Sua vez: aperte **Jogar**. O prazo acaba ${when}, e quem não aparecer perde por W.O.`,
    waitingForRival: "Você está a postos. O placar aparece aqui assim que o outro lado estiver.",
    rivalReady: (mention) => `${mention}, o outro lado já está em quadra. Sua vez!`,
    higherSeedThrough: (name) => `${name} avança por ser cabeça de chave de melhor posição.`,
    walkover: (name) => `${name} avança por W.O.`,
    superseded: "Esta cópia não é mais atualizada. `/rps tournament` mostra a chave atual.",
    askResign: "Desistir desta partida? O outro lado avança, e você sai do torneio.",
    askLeave: "Sair do torneio? O outro lado vence por W.O., e você não poderá voltar.",
    left: "Você saiu do torneio.",
    askCancel:
      "Cancelar o torneio para todo mundo? Os duelos em andamento continuam como duelos comuns.",
  },

  standings: {
    tables: { duels: "Duelos", solo: "Solo" },
    title: (table, season) => `Ranking: ${table} · Temporada ${season}`,
    empty: {
      duels: "Ainda não há duelos ranqueados. Comece um com `/rps open`.",
      solo: "Ainda não há vitórias. Vença o computador em um game ou mais com `/rps play`.",
    },
    legend: {
      duels: "Rating, vitórias-derrotas. Um rating provisório (?) fica mais abaixo.",
      solo: (levels) => `Vitórias por nível: ${levels}`,
    },
    page: (page, pages) => `Página ${number(page)} de ${number(pages)}`,
    idle: "sem jogar",
    previous: "Anterior",
    next: "Próxima",

    statsTitle: (name) => `Estatísticas de ${name}`,
    tally: ({ win, loss, draw }) =>
      [
        counted(win, "vitória", "vitórias"),
        counted(loss, "derrota", "derrotas"),
        ...(draw > 0 ? [counted(draw, "empate", "empates")] : []),
      ].join(", "),
    record: "Retrospecto",
    duelRecord: (tally) => `Duelos: ${tally}`,
    soloRecord: (level, tally) => `Computador (${level}): ${tally}`,
    noRecord: "Nenhuma partida concluída ainda.",
    rating: (rating, place) => `Rating ${rating}, ${number(place)}º lugar aqui`,
    provisionalRating: (rating, place) =>
      `Rating ${rating} (provisório), ${number(place)}º lugar aqui`,
    unlistedRating: (rating) => `Rating ${rating}, oculto no ranking`,
    soloPlace: (place) => `${number(place)}º lugar no ranking solo`,
    titles: (count) => `Títulos em torneios: ${number(count)}`,
    streak: (current, best) => `Vitórias seguidas: ${number(current)} (recorde: ${number(best)})`,
    throws: "Jogadas",
    share: percent,
    against: (name) => `Contra ${name}`,
    recent: "Últimas partidas",
    outcomes: {
      win: (rival) => `Venceu ${rival}`,
      loss: (rival) => `Perdeu para ${rival}`,
      draw: (rival) => `Empatou com ${rival}`,
    },
  },

  privacy: {
    title: "Seus dados",
    stored:
      "Guardo seu id do Discord, seus nomes de exibição, seus totais e seus ratings até você apagá-los. Cada partida fica guardada por 90 dias depois de terminar. Nunca leio mensagens.",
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
      "Apagar seu nome, partidas, totais e ratings em todos os servidores? Não dá para desfazer, e um duelo em andamento vira derrota. Bloqueios, suspensões e limites diários continuam, com um código no lugar do seu id.",
    erased: "Seus dados foram apagados.",
  },

  admin: {
    title: "Configurações deste servidor",
    saved: "Salvo. Os duelos em andamento mantêm o relógio que tinham.",
    clock: (seconds) => `Relógio: **${counted(seconds, "segundo", "segundos")}**`,
    format: (format) => `Formato dos duelos: **${format}**`,
    channel: (channelId) => `Onde jogar: em <#${channelId}> e nos seus tópicos`,
    anywhere: "Onde jogar: **em qualquer canal**",
    pingsOn: "Menções: **ativadas**",
    pingsOff: "Menções: **desativadas**",
    language: (name) => `Idioma: **${name}**`,
    automatic: "O do Discord",
    organisers: (who) => `Quem abre torneios: **${who}**`,
    who: { managers: "Admins", everyone: "Todo mundo" },
    season: (season) => `Temporada: **${season}**`,

    voided: "O duelo foi anulado. Não vale nada.",
    barred: (mention) => `${mention} está fora dos duelos e do ranking deste servidor.`,
    unbarred: (mention) => `${mention} pode voltar a duelar aqui.`,
    askSeason: (season) =>
      `Encerrar a temporada ${season}? As tabelas dela continuam visíveis, e todo mundo começa a próxima com um rating novo.`,
    seasonStarted: (season) => `Começou a temporada ${season}.`,
  },

  replies: {
    confirm: "Confirmar",
    neverMind: "Deixa pra lá",
    unchanged: "Nada mudou.",
    resign: {
      ask: "Desistir desta partida? Vai contar como derrota.",
      askUnplayed: "Cancelar esta partida? Nenhuma rodada foi jogada, então nada fica registrado.",
      done: "Você desistiu.",
      doneUnplayed: "Partida cancelada. Nada foi registrado.",
    },
    alreadyPlaying: {
      ask: "Você já tem uma partida contra o computador. Quer continuar, ou desistir e começar outra?",
      resume: "Continuar",
      restart: "Desistir e recomeçar",
    },
    score: {
      live: "`/rps play` traz o placar aqui para baixo.",
      watching: "Esta partida está em andamento.",
      chances: "Chance de vitória",
      commitment: "Compromisso com a semente do computador (SHA-256)",
      none: "Não há partida para mostrar aqui.",
      last: "Nenhuma partida em andamento. Este é o último resultado.",
    },
    record: (command) =>
      `Aqui está a súmula, com a semente que definiu as jogadas do computador. Para conferir, execute \`${command}\`.`,
    help: {
      title: "Pedra, papel e tesoura com placar de tênis",
      intro:
        "Digite `/rps play` e depois clique em uma jogada ou digite `/rps move`. Adicione `opponent` para desafiar alguém. Pedra quebra tesoura, papel embrulha pedra, tesoura corta papel.",
      scoringTitle: "Contagem",
      scoring: [
        "**Ponto:** vença uma rodada. Se empatar, joga de novo.",
        "**Game:** zero, 15, 30, 40, game. Em 40-40 (iguais), faça dois pontos seguidos: o primeiro é a vantagem.",
        "**Set:** seis games, com dois de diferença.",
        "**Partida:** dois sets. Para uma rápida, escolha um `format` mais curto.",
      ].join("\n"),
      commandsTitle: "Comandos",
    },
  },

  commands: {
    rps: "Pedra, papel e tesoura com placar de tênis",
    play: {
      about: "Comece uma partida, desafie alguém ou traga seu placar de volta",
      opponent: "Quem desafiar. Deixe em branco para enfrentar o computador",
      level: "Como o computador joga",
      rated: "Se o duelo vale para o ranking (por padrão, vale)",
      stakes: "O que está valendo, por exemplo: quem perder paga o almoço",
      format: "Quanto dura a partida",
      private: "Mostre o placar só para você",
    },
    move: { about: "Faça uma jogada na sua partida", choice: "Sua jogada" },
    score: {
      about: "Veja o placar ao vivo ou o último resultado",
      player: "De quem. Por padrão, o seu",
    },
    open: { about: "Lance um desafio que qualquer pessoa pode aceitar" },
    standings: {
      about: "Veja o ranking deste servidor",
      table: "Duelos ou vitórias contra o computador",
      season: "O número de uma temporada anterior",
    },
    stats: {
      about: "Veja o retrospecto, o rating e as manias de alguém",
      player: "De quem. Por padrão, as suas",
      against: "Inclua o confronto direto com este membro",
    },
    privacy: { about: "Exporte ou apague seus dados, bloqueie alguém ou fique de fora" },
    resign: { about: "Desista da sua partida" },
    help: { about: "Como jogar e como funciona a contagem do tênis" },

    tournament: {
      about: "Abra um mata-mata ou traga a chave de volta",
      format: "Quanto dura cada confronto. Por padrão, um game",
      name: "O nome do torneio",
      starts: "Começa sozinho depois desta quantidade de minutos",
    },
    admin: "Gerencie o Rochambeau neste servidor",
    settings: {
      about: "Veja ou altere as configurações deste servidor",
      clock: "Segundos para responder a uma jogada em um duelo",
      format: "O formato dos duelos que não indicam nenhum",
      channel: "Limite o jogo a este canal e aos tópicos dele",
      anywhere: "Libere de novo o jogo em todos os canais",
      pings: "Se o bot pode mencionar quem está jogando",
      language: "O idioma das mensagens públicas",
      organisers: "Quem pode abrir um torneio",
    },
    void: {
      about: "Anule o duelo em andamento de um membro, sem afetar o rating",
      player: "Qualquer uma das duas pessoas do duelo",
    },
    bar: {
      about: "Suspenda alguém dos duelos e do ranking deste servidor",
      player: "Um membro, ou o id de alguém que já saiu",
      lift: "Retire a suspensão",
    },
    season: { about: "Arquive o ranking e comece uma nova temporada" },

    levels: {
      random: "Aleatório: toda jogada sai de um sorteio justo",
      easy: "Fácil: ele tem uma mania para você descobrir",
      hard: "Difícil: ele aprende as suas manias",
    },
    formats: {
      round: "Uma rodada: pode dar empate (1 rodada)",
      point: "Um ponto: se empatar, joga de novo (1 ou 2 rodadas)",
      "two-of-three": "Melhor de três: vence quem fizer dois pontos (cerca de 4 rodadas)",
      game: "Game: zero, 15, 30, 40 (cerca de 10 rodadas)",
      tiebreak: "Tiebreak: até 7 pontos (cerca de 18 rodadas)",
      fast4: "Fast4: um set curto (cerca de 50 rodadas)",
      set: "Set: até 6 games (cerca de 100 rodadas)",
      match: "Partida: melhor de três sets (cerca de 250 rodadas)",
      tour: "Circuito: melhor de três sets, com tiebreaks (cerca de 250 rodadas)",
      slam: "Slam: melhor de cinco sets (cerca de 410 rodadas)",
    },
  },

  refusals: {
    "no-match": () => "Você não tem partida em andamento. Comece uma com `/rps play`.",
    "never-played": () => "Ainda não há partida para mostrar. Comece uma com `/rps play`.",
    "not-your-match": () => "Esta partida é de outra pessoa. Comece a sua com `/rps play`.",
    "match-gone": () => "Esta partida não está mais guardada. Comece outra com `/rps play`.",
    "no-record": () => "Só partidas concluídas contra o computador têm súmula. Termine primeiro.",
    "match-over": () => "Essa partida já acabou. Comece outra com `/rps play`.",
    "unknown-button": () => "Não conheço esse botão. `/rps play` publica um placar novo.",
    "unknown-command": () =>
      "Não conheço esse comando ou opção. Recarregue o Discord para atualizar a lista, ou veja `/rps help`.",
    "nothing-to-show": () => "Essa pessoa ainda não jogou. Mande um desafio com `/rps play`.",
    "challenge-self": () =>
      "Você não pode se desafiar. Deixe `opponent` em branco para enfrentar o computador.",
    "challenge-bot": () =>
      "Outros bots não jogam. Deixe `opponent` em branco para enfrentar o computador.",
    "challenge-closed": () =>
      "Este desafio não está mais aberto: já foi aceito ou terminou. Lance o seu com `/rps open`.",
    "challenge-pending": ({ until }) =>
      `Você já tem um desafio pendente. Retire-o, ou ele expira ${fromNow(until)}.`,
    "own-challenge": () => "Este desafio é seu. Outra pessoa precisa aceitar.",
    "not-your-challenge": () =>
      "Não cabe a você responder a este desafio. Lance o seu com `/rps open`.",
    paused: ({ until }) =>
      `Essa pessoa não aceitou seu último desafio. Você pode tentar de novo ${fromNow(until)}.`,
    "not-accepting": () => "Essa pessoa não está aceitando desafios. Tente `/rps open`.",
    "you-blocked": () => "Você bloqueou essa pessoa. Dá para desbloquear em `/rps privacy`.",
    "in-duel": () =>
      "Você já está em um duelo. Onde ele está sendo jogado, `/rps play` o mostra de novo e com `/rps resign` você desiste.",
    "rival-in-duel": () => "Essa pessoa está em outro duelo. Tente de novo quando ele acabar.",
    "rival-deleted": () => "Essa pessoa apagou os dados dela. Lance um desafio com `/rps open`.",
    "rival-cannot-see": () =>
      "Essa pessoa não veria o placar aqui. Faça o desafio em um canal que vocês tenham em comum.",
    "cannot-post-publicly": () =>
      "Ninguém mais veria um placar aqui. Peça a quem administra o servidor para me adicionar ou permitir apps externos.",
    "solo-option": () =>
      "`level` e `private` são para partidas contra o computador. Um duelo é público: deixe os dois de fora.",
    "duel-option": () =>
      "`stakes` e `rated` são para duelos. Adicione um `opponent` ou use `/rps open`.",
    barred: () =>
      "Você levou uma suspensão dos duelos deste servidor. Quem o administra pode retirá-la.",
    "rival-barred": () => "Essa pessoa está suspensa dos duelos deste servidor. Tente `/rps open`.",
    "needs-server": () => "Isso só funciona em um servidor que me adicionou. Tente por lá.",
    "wrong-channel": ({ channelId }) => `Neste servidor o jogo é em <#${channelId}>. Tente por lá.`,
    "not-manager": () => "Isso exige a permissão Gerenciar servidor. Peça a quem o administra.",
    "no-duel-here": () =>
      "Essa pessoa não tem duelo em andamento neste servidor, então não há o que anular.",
    "channel-and-anywhere": () => "`channel` e `anywhere` se contradizem. Informe só um deles.",
    "managers-organise": () =>
      "Aqui só admins abrem torneios. Podem mudar isso em `/rps-admin settings`.",
    "bot-cannot-post": () =>
      "Preciso poder escrever aqui para chamar os confrontos. Me dê as permissões Ver canal, Enviar mensagens e Inserir links, ou use outro canal.",
    "tournament-elsewhere": ({ channelId }) =>
      `O torneio deste servidor está em <#${channelId}>. Entre por lá.`,
    "tournament-over": () => "Este torneio já acabou. `/rps tournament` abre o próximo.",
    "not-organiser": () => "Só quem abriu o torneio ou administra o servidor pode fazer isso.",
    "already-joined": () => "Você já entrou. Eu chamo quando for a sua vez.",
    "draw-full": ({ most }) =>
      `A chave está cheia, com ${number(most)} participantes. Abre uma vaga se alguém sair.`,
    "draw-started": () => "O torneio já começou. Acompanhe pela chave.",
    "too-few-players": () =>
      "Um torneio precisa de pelo menos duas pessoas. Espere mais gente apertar Entrar.",
    "not-in-draw": () =>
      "Você não está neste torneio, ou já saiu da disputa. Acompanhe pela chave.",
    "not-your-turn": () => "Ainda não é a hora do seu confronto. Eu chamo quando for.",
    "already-ready": () => "Você já apertou Jogar. O placar aparece quando o outro lado apertar.",
    "block-self": () => "Você não pode se bloquear. Escolha outra pessoa.",
    "against-self": () =>
      "Um confronto direto precisa de duas pessoas diferentes. Escolha outra em `against`.",
    "too-many-blocks": ({ most }) =>
      `Você pode bloquear no máximo ${number(most)} pessoas. Desfaça um bloqueio ou recuse todos os desafios.`,
    "no-such-season": ({ current }) =>
      `Essa temporada não foi disputada. Escolha uma de 1 a ${current}.`,
    "season-ended": ({ season }) =>
      `A temporada ${season} já acabou. Use \`/rps-admin season\` para encerrar a seguinte.`,
  },

  faults: {
    unavailable:
      "Não consigo acessar meu armazenamento, então isso não valeu. Sua partida está a salvo: tente de novo daqui a pouco.",
    full: "Meu armazenamento está cheio, então isso não valeu. Sua partida está a salvo: avise quem cuida deste bot.",
    uncertain:
      "Meu armazenamento está demorando a responder, então isso pode ter valido. Confira daqui a pouco com `/rps score`.",
    damaged: "Um registro salvo está danificado, então não mexi nele. Avise quem cuida deste bot.",
    newer:
      "Isso foi salvo por uma versão minha mais nova, então não mexi em nada. Quem cuida deste bot precisa atualizá-lo.",
    busy: "Estou sobrecarregado agora, então isso não valeu. Sua partida está a salvo: tente de novo daqui a pouco.",
    bug: "Algo deu errado do meu lado, e nada foi alterado. Tente de novo.",
  },

  terminal: {
    moveWords: { rock: ["pedra"], paper: ["papel"], scissors: ["tesoura", "t"] },
    player: "Você",

    round: {
      accepts: "Digite pedra (1), papel (2) ou tesoura (3).",
      prompt: "Sua jogada?",
      computerMove: (move) => `Jogada do computador: ${move}`,
      win: "Você venceu!",
      lose: "Você perdeu.",
      tie: "Deu empate.",
      notAMove: (typed) => `${typed} não é uma jogada. Jogue de novo com pedra, papel ou tesoura.`,
      tooLong: (limit) =>
        `Essa linha passa de ${number(limit)} caracteres. Jogue de novo com pedra, papel ou tesoura.`,
      noMove: "Não houve jogada, então nenhuma rodada foi disputada.",
    },

    match: {
      title: (format) => `Você x Computador · ${format}`,
      howTo: "Digite uma jogada e aperte Enter. Seus pontos vêm primeiro. Ctrl-C para sair.",
      prompt: "Pedra (1), papel (2) ou tesoura (3)?",
      notAMove: (typed) => `${typed} não é uma opção válida, tente de novo`,
      tooLong: (limit) =>
        `Uma linha com mais de ${number(limit)} caracteres não é uma opção válida, tente de novo`,
      throws: (own, theirs) => `Você jogou ${own}, o computador jogou ${theirs}.`,
      set: (set) => `Set ${set}`,
      games: (own, theirs) => `Games: Você ${own}, Computador ${theirs}`,
      sets: (own, theirs) => `Sets: Você ${own}, Computador ${theirs}`,
      won: (score) => `Você venceu! Placar final: ${score}`,
      lost: (score) => `O computador venceu. Placar final: ${score}`,
      drawn: (rounds, score) =>
        `Empate após ${counted(rounds, "rodada", "rodadas")}. Placar final: ${score}`,
      stopped: (call) => `Partida interrompida. Placar até aqui: ${call}`,
      stoppedInSet: (sets, call) => `Partida interrompida. Placar até aqui: ${sets} (${call})`,
    },
  },
};
