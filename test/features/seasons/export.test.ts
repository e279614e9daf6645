import { expect, test } from "vitest";
import { enrol } from "../../../src/features/players/session.ts";
import { rateDuel } from "../../../src/features/standings/ladder.ts";
import { rowsOf, textOf } from "../../support/messages.ts";
import { openSeason } from "../../support/seasons.ts";

const filesOf = ({ message }) =>
  Object.fromEntries(message.attachments.map(({ filename, bytes }) => [filename, String(bytes)]));
const csv = (...lines) => `\ufeff${lines.join("\r\n")}\r\n`;

test("a season's tables and the honours come as CSV, in which names stay text", async () => {
  const { member, win, play, rally, endSeason, admin, rps } = await openSeason();
  const [first, ...rivals] = ["=1+1", 'Zoë, "Z"; 勝', "007", "@SUM(A1)"].map((name, at) =>
    member(name, { username: `user${at}` }),
  );
  // No two end level, which would leave their order open.
  for (const [at, rival] of rivals.entries()) for (let n = at; n < 3; n++) await win(first, rival);
  await rally(first, await play(first, { format: "game", level: "easy" }), "wwww");
  const ratings = rowsOf(await rps(first, "standings")).map((row) => row.split(" ")[1]);
  await endSeason();

  const answer = await admin("export", { season: 1 });
  expect(answer.message.ephemeralFor).not.toBeNull();
  expect(filesOf(answer)).toEqual({
    "season-1-duels.csv": csv(
      '"Place","Name","Username","Rating","Wins","Losses","Draws"',
      `1,"'=1+1","user0",${ratings[0]},6,0,0`,
      `2,"'@SUM(A1)","user3",${ratings[1]},0,1,0`,
      `3,"'007","user2",${ratings[2]},0,2,0`,
      `4,"Zoë, ""Z""; 勝","user1",${ratings[3]},0,3,0`,
    ),
    "season-1-solo.csv": csv(
      '"Place","Name","Username","Hard","Random","Easy"',
      `1,"'=1+1","user0",0,0,1`,
    ),
    "honours.csv": csv(
      '"Date","Title","Name","Username"',
      `"2027-01-04","Season 1","'=1+1","user0"`,
    ),
  });
  expect(Object.keys(filesOf(await admin("export", { season: 2 })))).toEqual(["honours.csv"]);
});

test("bare, it gives the season that has ended until the next is played, and then offers it", async () => {
  const { ann, bob, win, endSeason, admin } = await openSeason();
  await win(ann, bob);
  expect(textOf(await admin("export"))).not.toContain("has ended");
  await endSeason();
  expect(Object.keys(filesOf(await admin("export")))).toEqual(["season-1-duels.csv"]);
  await win(ann, bob);
  const answer = await admin("export");
  expect(Object.keys(filesOf(answer))).toEqual(["season-2-duels.csv"]);
  expect(textOf(answer)).toContain("`/rps-admin export season:1`");
});

test("a name that a spreadsheet would convert is marked, and one that only looks so is not", async () => {
  const { member, sweep, admin } = await openSeason();
  const marked = ["TRUE", "May 5", "1 Jan", "$5", "#N/A"];
  const plain = ["May", "Mario 64", "#1 fan"];
  const [first, ...rivals] = [...marked, ...plain].map((name, at) =>
    member(name, { username: `user${at}` }),
  );
  await sweep(first, rivals);
  const file = filesOf(await admin("export"))["season-1-duels.csv"];
  for (const name of marked) expect(file).toContain(`,"'${name}",`);
  for (const name of plain) expect(file).toContain(`,"${name}",`);
});

test("hidden, barred and deleted members are left out", async () => {
  const { ann, bob, cy, sweep, privacy, erase, admin, endSeason } = await openSeason();
  await sweep(ann);
  await admin("bar", { player: bob });
  await endSeason();
  await privacy(ann, "Hide from standings");
  await erase(cy);
  const files = Object.values(filesOf(await admin("export", { season: 1 })));
  expect(files.map((file) => file.split("\r\n").slice(1, -1))).toEqual([
    [expect.stringContaining('"Di"')],
  ]);
});

test.each([
  ["de", '"Platz";"Name"'],
  ["es-ES", '"Puesto";"Nombre"'],
  ["es-419", '"Puesto","Nombre"'],
  ["pl", '"Place";"Name"'],
])("a manager in %s gets the separator that their spreadsheet expects", async (locale, start) => {
  const { ann, bob, member, win, admin } = await openSeason();
  await win(ann, bob);
  const files = filesOf(await admin("export", {}, member("Max", { manager: true, locale })));
  expect(files["season-1-duels.csv"]).toContain(`\ufeff${start}`);
});

test("a long table comes whole, after the answer, and equals share a place across batches", async () => {
  const { guild, seed, admin, cost } = await openSeason();
  await seed(async (tx) => {
    const join = (id) =>
      enrol(tx, {
        guildId: null,
        person: { id, name: `P${id}`, username: `p${id}`, nickname: null },
      });
    for (let n = 0; n < 260; n++) {
      const pair = [await join(`1${n}`), await join(`2${n}`)];
      for (let duels = 0; duels < 3; duels++) await rateDuel(tx, guild.id, pair, 0);
    }
  });
  const answers = [];
  const requests = await cost(async () => answers.push(await admin("export")));
  expect(requests.map(({ method }) => method)).toEqual(["POST", "PATCH"]);
  const places = filesOf(answers[0])["season-1-duels.csv"].match(/^\d+/gm);
  expect(places).toEqual([...Array(260).fill("1"), ...Array(260).fill("261")]);
});

test("an export needs a manager, a season that has been played, and something to list", async () => {
  const { ann, admin, refuses } = await openSeason();
  await refuses(() => admin("export", {}, ann), /Manage Server/);
  await refuses(() => admin("export", { season: 2 }), /from 1 to 1/);
  expect(textOf(await admin("export"))).toContain("nothing to export");
});
