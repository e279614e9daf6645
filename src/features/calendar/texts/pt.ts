import type { en } from "./en.ts";

export const pt: typeof en = {
  problems: {
    unread: (words) => `Não entendi “${words}”.`,
    "unknown-zone": (words) => `Não sei qual fuso horário é “${words}”.`,
    "no-hour": "Falta o horário.",
    "no-day": "Isso não indica um dia específico.",
    "no-such-time": "Essa data ou esse horário não existe.",
    "wrong-weekday": "Essa data cai em outro dia da semana.",
    past: "Esse horário já passou.",
    "too-far": (days) => `Faltam mais de ${days} dias para essa data.`,
    "date-order": "Nessa data, não dá para saber qual é o dia e qual é o mês.",
    "which-week": "Pode ser nesta semana ou na próxima.",
    "half-of-day": "Pode ser de manhã ou à noite.",
    "delay-or-hour": "Pode ser um prazo ou um horário.",
    midnight: "Essa meia-noite pode ser o começo ou o fim do dia.",
    "summer-time": "Essa sigla não corresponde ao horário em vigor lá nesse dia.",
    repeated: "Nessa noite os relógios são atrasados, então esse horário acontece duas vezes.",
    skipped: "Nessa noite os relógios são adiantados, então esse horário não existe.",
    "which-night": "Pode ser nesta madrugada ou na próxima.",
  },
  examples: ["sexta 20h", "amanhã às 20:30", "daqui a 2 horas"],
  examplesWithZone: ["sexta 20h UTC-3", "sexta 20h America/Sao_Paulo"],
  forExample: "Escreva, por exemplo, assim:",
  ifYouMean: "Escreva a data e o horário completos:",
  tryThis: (cause, example) => `${cause} Tente: ${example}`,
  setting: {
    about: "O fuso dos horários digitados e das temporadas: digite uma cidade. O padrão é UTC",
    line: (zone, time) => `Fuso horário: **${zone}** (horário local: ${time})`,
    noMatch: "Nenhum fuso corresponde. Tente uma cidade grande perto de você, como São Paulo.",
  },
  refusals: {
    "needs-repeat":
      "Esse horário se repete toda semana. Acrescente `repeat:weekly` para criar uma série, ou informe um único dia, como `at:sexta 20:00`.",
    "unknown-zone": (typed, example) =>
      `Não conheço nenhum fuso horário chamado “${typed}”. Digite uma cidade grande perto de você e escolha na lista, ou informe um nome como \`${example}\`. \`UTC\` restaura o padrão.`,
  },
};
