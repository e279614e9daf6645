import { describe, expect, test } from "vitest";
import { isoTime } from "../../../src/features/calendar/local-time.ts";
import { loadDialect } from "../../../src/features/calendar/reading/dialects.ts";
import { readTime } from "../../../src/features/calendar/reading/read-time.ts";

/** Each row is what is typed, then the local time that it means, or the problem and the times offered. */
function reads(code, zone, now, table) {
  const rows = table
    .trim()
    .split("\n")
    .map((row) => row.split("=>").map((cell) => cell.trim()));
  const short = (at) => isoTime(at, zone).slice(5, 16).replace("T", " ");
  test(`${code} in ${zone} at ${now}`, async () => {
    const dialect = await loadDialect(code);
    const actual = rows.map(([typed]) => {
      const {
        at,
        why,
        words,
        times = [],
        weekly,
      } = readTime(typed, dialect, zone, Date.parse(now));
      return `${typed} => ${at ? short(at) : [why, words ?? [], times.map(short)].flat().join(", ")}${weekly ? " weekly" : ""}`;
    });
    expect(actual).toEqual(rows.map((row) => row.join(" => ")));
  });
}

describe("on a Wednesday afternoon", () => {
  reads(
    "en",
    "America/New_York",
    "2027-01-06T15:00-05:00",
    `
    Friday 8pm => 01-08 20:00
    FRI. 8 P.M. => 01-08 20:00
    8:30pm on Friday => 01-08 20:30
    this friday @ 20.30 => 01-08 20:30
    every Friday at 8pm => 01-08 20:00 weekly
    fri 20h => 01-08 20:00
    friday 08:00 => 01-08 08:00
    Friday evening at 8 => 01-08 20:00
    friday at 8 in the morning => 01-08 08:00
    friday night 1am => 01-09 01:00
    friday 24:00 => 01-09 00:00
    friday noon => 01-08 12:00
    friday 12pm => 01-08 12:00
    tonight 8 => 01-06 20:00
    8 tonight => 01-06 20:00
    tonight at half past 8 => 01-06 20:30
    tonight at midnight => 01-07 00:00
    midnight => 01-07 00:00
    today at 8 => 01-06 20:00
    20:00 => 01-06 20:00
    9am => 01-07 09:00
    wednesday 8pm => 01-06 20:00
    wednesday 2pm => 01-13 14:00
    next wednesday 8pm => 01-13 20:00
    next monday 8pm => 01-11 20:00
    friday next week 8pm => 01-15 20:00
    tmr 7pm => 01-07 19:00
    the day after tomorrow at 6pm => 01-08 18:00
    in 3 days at 8pm => 01-09 20:00
    in 2 hours => 01-06 17:00
    in half an hour => 01-06 15:30
    in 1h30 => 01-06 16:30
    in 90 min => 01-06 16:30
    2 hours from now => 01-06 17:00
    Jan 15 8pm => 01-15 20:00
    Friday, January 15th, 2027 at 8:00 PM => 01-15 20:00
    15 january 20:00 => 01-15 20:00
    the 15th of January at 8pm => 01-15 20:00
    1/15 8pm => 01-15 20:00
    15/01/2027 20:00 => 01-15 20:00
    02/02 8pm => 02-02 20:00
    Tuesday 02/03 8pm => 03-02 20:00
    2027-02-03 10:00 => 02-03 10:00
    2027-02-03T20:00 => 02-03 20:00
    2027-02-03T20:00:00.000Z => 02-03 15:00
    2027-02-03T20:00:00-08:00 => 02-03 23:00
    2027-02-03 20:00 +0530 => 02-03 09:30
    <t:1799456400:F> => 01-08 20:00
    <t:1799456400> => 01-08 20:00
    Ｆｒｉｄａｙ　８ｐｍ => 01-08 20:00
    \u200b“Friday\u00a08pm” => 01-08 20:00
    friday 8pm. => 01-08 20:00
    friday 8pm UTC => 01-08 15:00
    friday 20:00 GMT+1 => 01-08 14:00
    friday 8pm utc−3 => 01-08 18:00
    friday 8pm PST => 01-08 23:00
    friday 8pm (ET) => 01-08 20:00
    friday 8pm europe/berlin => 01-08 14:00
    friday 8pm America/Port-au-Prince => 01-08 20:00
    tomorrow 9am Asia/Tokyo => 01-07 19:00

    Friday at 8 => half-of-day, 01-08 08:00, 01-08 20:00
    friday 8:30 => half-of-day, 01-08 08:30, 01-08 20:30
    tomorrow 8 o’clock => half-of-day, 01-07 08:00, 01-07 20:00
    8 => half-of-day, 01-06 20:00, 01-07 08:00
    friday midnight => midnight, 01-08 00:00, 01-09 00:00
    friday 12am => midnight, 01-08 00:00, 01-09 00:00
    next friday 8pm => which-week, 01-08 20:00, 01-15 20:00
    02/03 8pm => date-order, 02-03 20:00, 03-02 20:00
    03/04 8pm => date-order, 03-04 20:00
    friday 8pm EDT => summer-time, 01-08 19:00, 01-08 20:00
    friday => no-hour
    tomorrow evening => no-hour
    Jan 15 => no-hour
    03/04 => no-hour
    in 3 days => no-hour
    next week 8pm => no-day
    next month 8pm => unread, month
    weekend 8pm => no-day
    last friday 8pm => no-day
    friday or saturday 8pm => unread, or
    friday saturday 8pm => no-day
    friday 8pm sharpish => unread, sharpish
    friday 8pm Berlin time => unread, berlin time
    friday 20:00-22:00 => unread, -22:00
    friday 8pm MSK => unread, msk
    friday 8pm 10pm => unread, 10pm
    soon => unread, soon
    in a few minutes => unread, few
    2h => delay-or-hour, 01-06 17:00, 01-07 02:00
    2027-01-08T20:00+01:00[Europe/Berlin] => 01-08 14:00
    2027-01-08T20:00+02:00[Europe/Berlin] => no-such-time
    friday 8pm CST => unknown-zone, cst
    friday 8pm Mars/Olympus => unknown-zone, mars/olympus
    friday 8pm UTC+15 => unknown-zone, utc+15
    friday 25:00 => no-such-time
    friday 20:61 => no-such-time
    friday morning 20:00 => no-such-time
    30/02 8pm => no-such-time
    Thursday Jan 15 8pm => wrong-weekday
    today 9am => past
    yesterday 8pm => past
    Dec 31 8pm => past
    2 hours ago => past
    <t:1> => past
    March 7 3pm => 03-07 15:00
    March 7 3:01pm => too-far
    in 5000 hours => too-far
    <t:99999999999999999999> => too-far
    tonight at 5:30 => 01-06 17:30
    tonight 5 => 01-06 17:00
    tonight 5pm => 01-06 17:00
    tonight 05:30 => 01-07 05:30
    Friday night 5:30 => 01-08 17:30
    Friday night 5am => 01-09 05:00
    Friday evening 3pm => 01-08 15:00
    Friday morning 8pm => no-such-time
    1h30 => delay-or-hour, 01-06 16:30, 01-07 01:30
    Friday the 15th at 8pm => 01-15 20:00
    the 2nd at 8pm => 02-02 20:00
    8pm on the 6th => 01-06 20:00
    Jan 15 at 8pm => 01-15 20:00
    Monday the 15th at 8pm => wrong-weekday
    the 32nd at 8pm => no-such-time
    the 15th => no-hour
    friday 8 15pm => unread, 8
    friday 20 => 01-08 20:00
    tues 7pm => 01-12 19:00
    weds 7pm => 01-06 19:00
    fri 8p => 01-08 20:00
    fri 8p.m. => 01-08 20:00
    fri 830pm => 01-08 20:30
    Friday-8pm => 01-08 20:00
    Sat 9pm Eastern => 01-09 21:00
    Sat 6pm Pacific time => 01-09 21:00
    midnight EST => 01-07 00:00
    Fridays 8pm => 01-08 20:00 weekly
    each Friday 8pm => 01-08 20:00 weekly
    Friday 8pm UTC-5 every week => 01-08 20:00 weekly
    Fridays at 8 => half-of-day, 01-08 08:00, 01-08 20:00 weekly
    every 15th at 8pm => no-day
    every other Friday 8pm => unread, other
  `.replace("\n\n", "\n"),
  );

  reads(
    "de",
    "Europe/Berlin",
    "2027-01-06T15:00+01:00",
    `
    Freitag 20 Uhr => 01-08 20:00
    am Freitag um 20:30 Uhr => 01-08 20:30
    Fr. 20.30 Uhr => 01-08 20:30
    Freitag 20 Uhr 30 => 01-08 20:30
    Freitag 09 Uhr => 01-08 09:00
    Sonnabend 20 Uhr => 01-09 20:00
    Freitag 10:30 => 01-08 10:30
    Freitagabend um 8 => 01-08 20:00
    Freitag 8 Uhr abends => 01-08 20:00
    heute Abend halb 8 => 01-06 19:30
    20 Uhr => 01-06 20:00
    morgen 20h => 01-07 20:00
    morgen früh um 9 => 01-07 09:00
    morgen Mittag => 01-07 12:00
    Freitag morgen um 9 => 01-08 09:00
    übermorgen 20:00 => 01-08 20:00
    nächste Woche Freitag 20 Uhr => 01-15 20:00
    3.2. 20:00 => 02-03 20:00
    03.02.2027, 20 Uhr => 02-03 20:00
    20 Uhr am 3. Februar => 02-03 20:00
    1. März 20 Uhr MEZ => 03-01 20:00
    in 2 Stunden => 01-06 17:00
    in einer halben Stunde => 01-06 15:30
    in 3 Tagen um 20 Uhr => 01-09 20:00
    Friday 8pm => 01-08 20:00
    tomorrow 9 am => 01-07 09:00
    Friday at 8 => half-of-day, 01-08 08:00, 01-08 20:00
    Friday 8:30 => half-of-day, 01-08 08:30, 01-08 20:30
    Freitag um 8 => half-of-day, 01-08 08:00, 01-08 20:00
    nächsten Freitag 20 Uhr => which-week, 01-08 20:00, 01-15 20:00
    10.01. => no-hour
    heute morgen um 9 => past
    Freitag 20 Uhr oder so => unread, oder
    um 8 Uhr => half-of-day, 01-06 20:00, 01-07 08:00
    morgen um 3 Uhr => half-of-day, 01-07 03:00, 01-07 15:00
    heute um 8 Uhr => 01-06 20:00
    Freitag 8:30 Uhr => 01-08 08:30
    Freitag 12 Uhr => 01-08 12:00
    heute Nacht 5 Uhr => 01-07 05:00
    2h => delay-or-hour, 01-06 17:00, 01-07 02:00
    am 15. um 20 Uhr => 01-15 20:00
    15 Januar 20 Uhr => 01-15 20:00
    diese Woche Freitag 20 Uhr => 01-08 20:00
    kommende Woche Freitag 20 Uhr => 01-15 20:00
    Samstag 12:30 Uhr mittags => 01-09 12:30
    morgen Mittag um 1 => 01-07 13:00
    morgen 12 Uhr mittags => 01-07 12:00
    halb 1 mittags => unread, halb 1 mittags
    Freitag 20,30 Uhr => 01-08 20:30
    Freitag 8 15 Uhr => unread, 8
    in 2 Tagen 20 Uhr => 01-08 20:00
    freitags 20 Uhr => 01-08 20:00 weekly
    jeden Freitag um 20 Uhr => 01-08 20:00 weekly
  `,
  );

  reads(
    "es",
    "America/Santiago",
    "2027-01-06T15:00-03:00",
    `
    viernes 20h => 01-08 20:00
    el viernes a las 20:00 => 01-08 20:00
    el viernes a las 20 horas => 01-08 20:00
    sábado 21:30 hs => 01-09 21:30
    sabado 9 p. m. => 01-09 21:00
    mañana a las 8 de la tarde => 01-07 20:00
    mañana por la mañana a las 9 => 01-07 09:00
    manana al mediodía => 01-07 12:00
    esta noche a las 9 y media => 01-06 21:30
    pasado mañana 20:00 => 01-08 20:00
    el viernes de la semana que viene a las 20:00 => 01-15 20:00
    3 de febrero a las 20:00 => 02-03 20:00
    en 2 horas => 01-06 17:00
    dentro de 45 minutos => 01-06 15:45
    en una hora => 01-06 16:00
    viernes a las 8 => half-of-day, 01-08 08:00, 01-08 20:00
    el próximo viernes 20:00 => which-week, 01-08 20:00, 01-15 20:00
    mañana => no-hour
    ayer 20:00 => past
    viernes a las 8 horas => half-of-day, 01-08 08:00, 01-08 20:00
    viernes 20:00 horas => 01-08 20:00
    viernes 15 a las 20:00 => 01-15 20:00
    el día 15 de enero 20:00 => 01-15 20:00
    viernes noche 22:00 => 01-08 22:00
    en 1 hora y media => 01-06 16:30
    en hora y media => 01-06 16:30
    todos los viernes a las 20:00 => 01-08 20:00 weekly
    los sábados 20:00 => 01-09 20:00 weekly
  `,
  );

  reads(
    "fr",
    "Indian/Reunion",
    "2027-01-06T15:00+04:00",
    `
    vendredi 20h => 01-08 20:00
    vendredi à 20 h 30 => 01-08 20:30
    ven. 20H30 => 01-08 20:30
    samedi 9h => 01-09 09:00
    demain à 20 heures => 01-07 20:00
    demain midi => 01-07 12:00
    demain après-midi à 3h => 01-07 15:00
    aujourd’hui 18h => 01-06 18:00
    ce soir 8h => 01-06 20:00
    8h du soir => 01-06 20:00
    après-demain 20h => 01-08 20:00
    le 1er février à 20h => 02-01 20:00
    vendredi 15 janvier 20h => 01-15 20:00
    15/01 20h => 01-15 20:00
    dans 2 heures => 01-06 17:00
    dans 1h30 => 01-06 16:30
    dans 20 minutes => 01-06 15:20
    vendredi prochain 20h => which-week, 01-08 20:00, 01-15 20:00
    vendredi soir => no-hour
    vendredi 20h environ => unread, environ
    demain 20h et demie => 01-07 20:30
    dans 2 jours à 20h => 01-08 20:00
    dans 2 jours 20h => no-day
    vendredi à 8 heures => half-of-day, 01-08 08:00, 01-08 20:00
    1h30 => delay-or-hour, 01-06 16:30, 01-07 01:30
    1 heure 30 => delay-or-hour, 01-06 16:30, 01-07 01:30
    12h => delay-or-hour, 01-07 03:00, 01-07 12:00
    à 2h => 01-07 02:00
    13h => 01-07 13:00
    midi => 01-07 12:00
    dans 1 heure 30 => 01-06 16:30
    dans une heure et demie => 01-06 16:30
    dans 12 heures => 01-07 03:00
    20h et demain => unread, 20h et demain
    vendredi 15 à 20h => 01-15 20:00
    mar. 2 20h => date-order, 02-02 20:00, 03-02 20:00
    aujourdhui 20h => 01-06 20:00
    demain apres midi 15h => 01-07 15:00
    dans une demi heure => 01-06 15:30
    tous les vendredis à 20h => 01-08 20:00 weekly
  `,
  );

  reads(
    "pt",
    "America/Sao_Paulo",
    "2027-01-06T15:00-03:00",
    `
    sexta 20:00 => 01-08 20:00
    sexta às 20h => 01-08 20:00
    na sexta-feira as 20hs => 01-08 20:00
    sábado 15 horas => 01-09 15:00
    terça 19h => 01-12 19:00
    amanhã 20h30 => 01-07 20:30
    amanha ao meio-dia => 01-07 12:00
    amanhã de manhã às 9 => 01-07 09:00
    hoje às 8 da noite => 01-06 20:00
    hoje à meia-noite => 01-07 00:00
    depois de amanhã 20:00 => 01-08 20:00
    dia 3 de fevereiro às 20h => 02-03 20:00
    sexta 20h BRT => 01-08 20:00
    em 2 horas => 01-06 17:00
    daqui a 2h => 01-06 17:00
    daqui a meia hora => 01-06 15:30
    daqui a 1 hora e 15 minutos => 01-06 16:15
    em 3 dias às 20h => 01-09 20:00
    sexta às 8 => half-of-day, 01-08 08:00, 01-08 20:00
    sexta que vem 20h => which-week, 01-08 20:00, 01-15 20:00
    sexta => no-hour
    sexta às 8 horas => half-of-day, 01-08 08:00, 01-08 20:00
    sexta às 8h => 01-08 08:00
    sexta 20:30 horas => 01-08 20:30
    2h => delay-or-hour, 01-06 17:00, 01-07 02:00
    dia 15 às 20h => 01-15 20:00
    terca 20h => 01-12 20:00
    hj 20h => 01-06 20:00
    daqui a uma semana às 20h => 01-13 20:00
    daqui a três horas => unread, daqui a três horas
    todas as sextas às 20h => 01-08 20:00 weekly
    às terças-feiras 20h => 01-12 20:00 weekly
    todo dia 20h => no-day
  `,
  );

  reads(
    "ja",
    "Asia/Tokyo",
    "2027-01-06T15:00+09:00",
    `
    金曜 20時 => 01-08 20:00
    金曜日の２０時３０分から => 01-08 20:30
    金曜２０：００ => 01-08 20:00
    金曜25時 => 01-09 01:00
    金曜の夜8時 => 01-08 20:00
    土曜 朝9時 => 01-09 09:00
    明日の午後8時半 => 01-07 20:30
    あした正午 => 01-07 12:00
    今日20時 => 01-06 20:00
    本日21時〜 => 01-06 21:00
    今夜8時 => 01-06 20:00
    明後日20時 => 01-08 20:00
    今週の金曜20時 => 01-08 20:00
    来週の金曜20時 => 01-15 20:00
    2月3日 20時 => 02-03 20:00
    １月１５日（金）２０時 => 01-15 20:00
    2027/2/3 20:00 => 02-03 20:00
    1/15 21時 JST => 01-15 21:00
    2時間後 => 01-06 17:00
    1時間半後 => 01-06 16:30
    ３０分後に => 01-06 15:30
    金曜8時 => half-of-day, 01-08 08:00, 01-08 20:00
    1月15日(木) 20時 => wrong-weekday
    再来週の金曜20時 => unread, 再
    金曜 => no-hour
    明日の夜5時 => 01-07 17:00
    明日の深夜5時 => 01-08 05:00
    明日の昼12時 => 01-07 12:00
    明日の昼1時 => 01-07 13:00
    15日20時 => 01-15 20:00
    15日(金)20時 => 01-15 20:00
    21:00～ => 01-06 21:00
    20～21時 => unread, 20~
    金 20:00 => 01-08 20:00
    日 20:00 => 01-10 20:00
    21時スタート => 01-06 21:00
    日本時間20時 => 01-06 20:00
    1/8 20:00 => 01-08 20:00
    2/3 21時 => 02-03 21:00
    毎週金曜20時 => 01-08 20:00 weekly
  `,
  );
});

describe("around a clock change", () => {
  reads(
    "de",
    "Europe/Berlin",
    "2027-03-27T20:00+01:00",
    `
    morgen 2:30 => skipped, 03-28 01:30, 03-28 03:30
    morgen 3:00 => 03-28 03:00
    morgen 20 Uhr => 03-28 20:00
    in 24 Stunden => 03-28 21:00
    morgen 20 Uhr MEZ => summer-time, 03-28 20:00, 03-28 21:00
  `,
  );
  reads(
    "en",
    "Australia/Sydney",
    "2027-04-02T12:00+11:00",
    `
    sunday 2:30am => repeated, 04-04 02:30, 04-04 02:30
    sunday 2:30am UTC+10 => 04-04 02:30
    sunday 3am => 04-04 03:00
    sunday 8pm => 04-04 20:00
  `,
  );
  reads(
    "en",
    "Australia/Lord_Howe",
    "2027-10-01T12:00+10:30",
    `
    sunday 2:15am => skipped, 10-03 01:45, 10-03 02:45
    sunday 2:30am => 10-03 02:30
  `,
  );
  reads(
    "es",
    "America/Santiago",
    "2027-09-03T12:00-04:00",
    `
    domingo 00:30 => skipped, 09-04 23:30, 09-05 01:30
  `,
  );
});

describe("with a zone's name that only the server's makes clear", () => {
  reads(
    "en",
    "Europe/London",
    "2027-07-07T12:00+01:00",
    `
    Friday 8pm GMT => summer-time, 07-09 20:00, 07-09 21:00
    Friday 8pm UTC => 07-09 21:00
    Friday 8pm BST => 07-09 20:00
    Friday 8pm CST => unknown-zone, cst
  `,
  );
  reads(
    "en",
    "America/Chicago",
    "2027-07-07T12:00-05:00",
    `
    Friday 8pm CT => 07-09 20:00
    Friday 8pm CDT => 07-09 20:00
    Friday 8pm CST => summer-time, 07-09 20:00, 07-09 21:00
    Friday 8pm GMT => 07-09 15:00
    Friday 8pm BST => unknown-zone, bst
  `,
  );
  reads(
    "en",
    "Australia/Perth",
    "2027-07-07T12:00+08:00",
    `
    Friday 8pm Eastern => unknown-zone, eastern
    Friday 8pm CST => unknown-zone, cst
  `,
  );
});

describe("where the date is not UTC's, at the turn of the year", () => {
  reads(
    "en",
    "Pacific/Auckland",
    "2028-01-01T00:30+13:00",
    `
    today 8pm => 01-01 20:00
    tonight 8 => 01-01 20:00
    tonight at 1 => which-night, 01-01 01:00, 01-02 01:00
    tomorrow 8pm => 01-02 20:00
    Dec 31 8pm => past
  `,
  );
  reads(
    "en",
    "Pacific/Honolulu",
    "2027-12-31T22:00-10:00",
    `
    tonight 11 => 12-31 23:00
    tonight at 1 => 01-01 01:00
    tomorrow 8pm => 01-01 20:00
    Jan 7 8pm => 01-07 20:00
    Feb 29 8pm => 02-29 20:00
  `,
  );
});

describe("an abbreviation that names the server's own zone means that zone", () => {
  reads("en", "Australia/Brisbane", "2027-01-06T15:00+10:00", "Friday 8pm AEST => 01-08 20:00");
  reads("en", "America/Panama", "2027-07-07T15:00-05:00", "Friday 8pm EST => 07-09 20:00");
  reads(
    "en",
    "America/Phoenix",
    "2027-07-07T15:00-07:00",
    "Friday 8pm Mountain time => 07-09 20:00",
  );
  reads("en", "Asia/Manila", "2027-01-06T15:00+08:00", "Friday 8pm PST => 01-08 20:00");
});

describe("what may be a range, a delay or a rough hour is not taken for a day", () => {
  const now = "2027-01-06T15:00+01:00";
  reads("fr", "Europe/Paris", now, "20 à 22h => no-day\nle 20 à 22h => 01-20 22:00");
  reads("pt", "Europe/Paris", now, "20 às 22h => no-day");
  reads("de", "Europe/Paris", now, "so um 20 Uhr => no-day\nSo. 20 Uhr => 01-10 20:00");
  reads("en", "Europe/Paris", now, "24h => delay-or-hour, 01-07 15:00, 01-07 00:00");
});

describe("a bare length of time is a delay, unless it may be an hour of the day", () => {
  const EVERYWHERE = `45m => 01-06 15:45
    20 min => 01-06 15:20
    20 min. => 01-06 15:20
    +30m => 01-06 15:30
    40 minutes => 01-06 15:40
    3 hours => 01-06 18:00
    1h30m => 01-06 16:30
    48h => 01-08 15:00
    2h => delay-or-hour, 01-06 17:00, 01-07 02:00
    20h => 01-06 20:00
    12 noon => 01-07 12:00
    20h75 => no-such-time`;
  const OWN = {
    en: `half an hour => 01-06 15:30
      1 hour 15 minutes => 01-06 16:15
      20 hours => 01-07 11:00
      1400 hours => 01-07 14:00
      2-3 hours => unread, hours
      friday 20 min => unread, min`,
    de: `40 Minuten => 01-06 15:40
      2 Std. => 01-06 17:00
      1,5 Stunden => 01-06 16:30
      eine halbe Stunde => 01-06 15:30`,
    es: `40 minutos => 01-06 15:40
      en 45m => 01-06 15:45
      3 horas => 01-06 18:00
      1 hora y 15 minutos => 01-06 16:15
      20 horas => 01-06 20:00`,
    fr: `20 mn => 01-06 15:20
      dans 45m => 01-06 15:45
      une demi-heure => 01-06 15:30
      3 heures => delay-or-hour, 01-06 18:00, 01-07 03:00, 01-07 15:00
      20 heures => 01-06 20:00`,
    ja: `45分 => 01-06 15:45
      45分間 => 01-06 15:45
      あと30分 => 01-06 15:30
      1時間半 => 01-06 16:30`,
    pt: `40 minutos => 01-06 15:40
      meia hora => 01-06 15:30
      3 horas => delay-or-hour, 01-06 18:00, 01-07 03:00, 01-07 15:00
      20 horas => 01-06 20:00`,
  };
  for (const [code, own] of Object.entries(OWN))
    reads(code, "Europe/Paris", "2027-01-06T15:00+01:00", `${EVERYWHERE}\n${own}`);
});

describe("an hour with no colon", () => {
  const EVERYWHERE = `
    Saturday 1930 => 01-09 19:30
    tomorrow 1745 UTC => 01-07 18:45
    tomorrow 1745z => 01-07 18:45
    tomorrow 1745+0200 => 01-07 16:45
    1930 => 01-06 19:30
    1930h => 01-06 19:30
    1930 saturday => 01-09 19:30
    saturday 0830 => 01-09 08:30
    saturday 2027 => 01-09 20:27
    saturday 830 => half-of-day, 01-09 08:30, 01-09 20:30
    saturday 1975 => no-such-time
    15/01 1930 => 01-15 19:30
    15/01/2027 2030 => 01-15 20:30
    2027-02-03 2030 => 02-03 20:30
    2027-02-03T1930Z => 02-03 20:30
    15/01 2027 => unread, 2027
    120 => unread, 120
    120 min => 01-06 17:00
    in 1000 hours => 02-17 07:00`;
  const OWN = {
    en: `Jan 15 1930 => 01-15 19:30
      Jan 15 2000 => 01-15 20:00
      Jan 15 at 2030 => 01-15 20:30
      Jan 15 2027 2030 => 01-15 20:30
      1930 Jan 15 2027 => 01-15 19:30
      Jan 15 2027 => no-hour
      January 15, 2030 => no-hour
      first of February 2027 => no-hour
      evening 830 => 01-06 20:30
      Jan 15 2030 1930 => too-far
      Jan 15 2015 8pm => past
      fri 15 1930 => 01-15 19:30
      sat1930 => 01-09 19:30
      sat 1930 hrs => 01-09 19:30
      sat 1930 EST => 01-10 01:30
      tonight 830 => 01-06 20:30
      Saturdays 1930 => 01-09 19:30 weekly
      sat 1930-2100 => unread, 1930-2100`,
    de: `Samstag 1930 => 01-09 19:30
      morgen um 1915 Uhr => 01-07 19:15
      morgen 830 Uhr => 01-07 08:30
      15.1. 2030 Uhr => 01-15 20:30
      15. Januar 1930 => 01-15 19:30
      15. Januar 2027 => no-hour`,
    es: `sábado a las 1930 => 01-09 19:30
      mañana 1915 horas => 01-07 19:15
      15 de enero 1930 => 01-15 19:30
      15 de enero de 2027 => no-hour`,
    fr: `samedi 1930 => 01-09 19:30
      demain à 1915 heures => 01-07 19:15
      15 janvier à 2030 => 01-15 20:30
      15 janvier 2027 => no-hour`,
    ja: `土曜1930 => 01-09 19:30
      明日１７４５から => 01-07 17:45
      金曜2530 => 01-09 01:30
      2027年1月15日 2030 => 01-15 20:30
      2027年1月15日 => no-hour`,
    pt: `sábado às 1930 => 01-09 19:30
      amanhã 1915hs => 01-07 19:15
      amanhã 1915 horas => 01-07 19:15
      15 de janeiro de 2027 => no-hour`,
  };
  for (const [code, own] of Object.entries(OWN))
    reads(code, "Europe/Paris", "2027-01-06T15:00+01:00", `${EVERYWHERE}\n${own}`);
});
