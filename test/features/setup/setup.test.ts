import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { control, offers } from "../../support/driver.ts";
import { openHostedClub } from "../../support/host.ts";
import { buttonsOf, labelsOf, publicMessages, textOf } from "../../support/messages.ts";

const BOARD = "Noticeboard";
const RECAP = "Daily recap";
const SEASONS = "Monthly seasons";
const LEAGUE = "Weekly league";

const tickedOn = (panel) =>
  buttonsOf(panel).flatMap(({ emoji, label }) => (emoji?.name === "☑️" ? label : []));

async function openSetup(options) {
  const club = await openClub(options);
  const { admin, click, mod } = club;
  const panelOf = async (...args) => (await admin("setup", ...args)).message;
  return {
    ...club,
    panelOf,
    settings: async (...where) => textOf(await admin("settings", {}, ...where)),
    async setUp(options = {}, user = mod, where = undefined) {
      const panel = await panelOf(options, user, where);
      await click(user, panel, "Set up");
      return textOf(panel);
    },
  };
}

test("two clicks lead from the help to a server that runs itself", async () => {
  const { ann, bob, mod, channel, rps, click, throwOn, beat, wait } = await openSetup();
  const help = (await rps(mod, "help")).message;
  expect(textOf(help)).toMatch(/\*\*Set up\*\*.*seasons.*recap.*`\/rps-admin settings`/);
  const panel = (await click(mod, help, "Set up")).message;
  expect(panel.ephemeralFor).toBe(mod);
  await click(mod, panel, "Set up");
  expect(textOf(panel)).toContain("This server is set up");

  const [noticeboard, lobby] = ["play-usual", "join"].map((action) =>
    publicMessages(channel).find((message) => offers(message, action)),
  );
  expect(publicMessages(channel)).toHaveLength(2);
  expect(textOf(lobby)).toMatch(/League.*Every week/s);
  await beat(ann, bob);
  const puzzle = (await rps(ann, "daily")).message;
  while (!offers(puzzle, "daily-share")) await throwOn(ann, puzzle, "rock", "daily-throw");
  await wait(2 * MINUTE);
  expect(textOf(noticeboard)).toContain("Ann");
  const before = publicMessages(channel).length;
  // From noon to the morning, and on past the 1st.
  for (const ms of [21 * HOUR, 30 * DAY]) await wait(ms);
  expect(publicMessages(channel).slice(before).map(textOf)).toEqual([
    expect.stringContaining("🧩"),
    expect.stringMatching(/Season 1.*Ann/s),
  ]);
});

test("nothing is done before Set up, and then only what is ticked", async () => {
  const { mod, channel, admin, click, settings } = await openSetup();
  const before = await settings();
  const panel = (await click(mod, (await admin("settings")).message, "Set up")).message;
  expect(tickedOn(panel)).toEqual([BOARD, RECAP, SEASONS, LEAGUE]);
  for (const label of tickedOn(panel)) await click(mod, panel, label);
  expect(buttonsOf(panel).at(-1).disabled).toBe(true);
  await click(mod, panel, RECAP);
  expect(await settings()).toBe(before);

  await click(mod, panel, "Set up");
  expect(textOf(panel)).toMatch(/✅ Daily recap.*Noticeboard: left out.*seasons: left out/s);
  expect(await settings()).toContain(`Daily recap: <#${channel.id}>`);
  expect(await settings()).toContain("Seasons: **Manual**");
  expect(publicMessages(channel)).toEqual([]);
});

test("seasons start unticked where anyone is rated, even in hiding, and can be ticked", async () => {
  const { ann, bob, mod, beat, rps, press, click, panelOf, settings } = await openSetup();
  await beat(ann, bob);
  expect(tickedOn(await panelOf())).toEqual([BOARD, RECAP, LEAGUE]);
  for (const user of [ann, bob]) await press(user, (await rps(user, "privacy")).message, "hide");
  const panel = await panelOf();
  expect(tickedOn(panel)).toEqual([BOARD, RECAP, LEAGUE]);
  await click(mod, panel, SEASONS);
  await click(mod, panel, "Set up");
  expect(await settings()).toMatch(/Seasons: \*\*Monthly\*\*\n.*<t:/);
});

test("an old panel changes nothing that has been set since", async () => {
  const { mod, guild, channel, admin, click, panelOf, setUp, store, wait } = await openSetup();
  const old = await panelOf({ timezone: "Tokyo" });
  const lounge = guild.addChannel({ name: "lounge" });
  await admin("settings", { seasons: "weekly", timezone: "Berlin" });
  await setUp({}, mod, lounge);
  await wait(2 * MINUTE);
  const before = store.gameDump();

  await click(mod, old, "Set up");
  expect(store.gameDump()).toBe(before);
  expect(textOf(old)).toMatch(/Weekly.*Europe\/Berlin.*has a zone already/s);
  expect(textOf(old)).toContain(`Daily recap: <#${lounge.id}>`);
  expect(publicMessages(channel)).toEqual([]);
  expect(buttonsOf(await panelOf())).toEqual([]);
});

test("two managers at once make one noticeboard and one league, and a deleted noticeboard is offered again", async () => {
  const club = await openSetup({ tolerate: [10008] });
  const { discord, mod, guild, channel, member, clock, clickAtOnce, panelOf, setUp } = club;
  const [max, lounge] = [member("Max", { manager: true }), guild.addChannel({ name: "lounge" })];
  const panels = [await panelOf(), await panelOf({}, max, lounge)];
  clock.slip(1000);
  await Promise.all(panels.map((panel) => clickAtOnce(panel.ephemeralFor, panel, "Set up")));
  const posted = (action = "play-usual") =>
    [channel, lounge].flatMap(publicMessages).filter((message) => offers(message, action));
  expect(posted("join")).toHaveLength(1);
  expect(posted()).toHaveLength(1);

  discord.deleteMessage(posted()[0]);
  expect(labelsOf(await panelOf())).toEqual([BOARD, "Set up"]);
  await setUp({}, mod, lounge);
  expect(posted().map((message) => message.channel)).toEqual([lounge]);
});

test("only a manager may press, and only while they are one", async () => {
  const { ann, mod, guild, rps, admin, click, refuses, panelOf } = await openSetup();
  const [panel, settings] = [await panelOf(), (await admin("settings")).message];
  const help = (await rps(ann, "help")).message;
  expect(offers(help, "setup")).toBe(false);
  for (const customId of ["rps:setup", control(panel, "set-up")])
    await refuses(() => click(ann, help, { customId }), /Manage Server/);
  guild.members.get(mod.id).manager = false;
  await refuses(() => click(mod, settings, "Set up"), /Manage Server/);
  for (const label of [BOARD, "Set up"])
    await refuses(() => click(mod, panel, label), /Manage Server/);
});

test("a zone is suggested, checked, and set before the hours that follow it", async () => {
  const { mod, admin, click, suggest, refuses, panelOf, setUp, settings } = await openSetup();
  expect(await suggest(mod, "rps-admin setup", "timezone", "toky")).toMatchObject([
    { value: "Asia/Tokyo" },
  ]);
  for (const timezone of ["Atlantis", " ", "+02:00", "@everyone"])
    await refuses(() => admin("setup", { timezone }), /zone/);
  const panel = await panelOf({ timezone: "America/Argentina/Rio_Gallegos" });
  await refuses(() => click(mod, panel, { customId: "rps:set-up:recap:No/Where" }), /button/);

  await click(mod, panel, { customId: "rps:set-up:board,recap,seasons:" });
  expect(await setUp({ timezone: "tokyo" })).toContain("**Asia/Tokyo**");
  const hours = [...(await settings()).matchAll(/<t:(\d+)/g)].map(([, at]) => (at / 3600 + 9) % 24);
  expect(new Set(hours)).toEqual(new Set([0, 9]));
});

test("where it cannot post, it does the rest and says why", async () => {
  const { discord, member, admin, setUp, settings } = await openSetup({
    tolerate: [10004, 50001],
  });
  const newServer = (options) => {
    const home = discord.addGuild({ name: "Other", ...options });
    return { home, owner: member("Owner", { home, manager: true }) };
  };
  const cases = [
    [
      {},
      "text",
      /Give me \*\*Send Messages\*\*/,
      (here) => here.botPermissions.delete("SendMessages"),
    ],
    [{ commandsOnly: true }, "text", /`bot` scope/],
    [{}, "thread", /text channel/],
    [{}, "forum-post", /text channel/],
    [
      {},
      "text",
      /This server plays in/,
      (here, owner) =>
        admin("settings", { channel: here.guild.addChannel({ name: "games" }) }, owner, here),
    ],
  ];
  for (const [options, kind, reason, prepare] of cases) {
    const { home, owner } = newServer(options);
    const here = home.addChannel({ name: "here", kind });
    await prepare?.(here, owner);
    const said = await setUp({}, owner, here);
    expect(said).toMatch(/not finished.*Monthly.*here: \*\*Noticeboard\*\* · \*\*Daily recap/s);
    expect(said).toMatch(reason);
    expect(await settings(owner, here)).toMatch(/Monthly.*Daily recap: \*\*off/s);
    expect([...home.channels].flatMap(publicMessages)).toEqual([]);
  }
});

test("a permission that goes while the panel is open is noticed", async () => {
  const { mod, channel, click, panelOf, setUp } = await openSetup();
  const panel = await panelOf();
  channel.botPermissions.delete("EmbedLinks");
  await click(mod, panel, "Set up");
  expect(textOf(panel)).toMatch(/Give me \*\*Embed Links/);
  channel.botPermissions.add("EmbedLinks");
  expect(await setUp()).toContain("This server is set up");
  expect(publicMessages(channel)).toHaveLength(2);
});

test("under a host's name, and without the daily, there is no recap", async () => {
  const { mod, command, click } = await openHostedClub({
    attach: { name: "janken", without: ["daily"] },
  });
  expect(textOf(await command(mod, "janken help"))).not.toContain("recap");
  const panel = (await command(mod, "janken-admin setup")).message;
  expect(tickedOn(panel)).toEqual([BOARD, SEASONS, LEAGUE]);
  await click(mod, panel, { customId: "rps:set-up:board,recap,seasons:" });
  expect(textOf(panel)).toContain("`/janken-admin settings`");
  expect(textOf(panel)).not.toMatch(/recap|\/rps/);
});

test("the league starts on the next Monday at 09:00, in the server's zone", async () => {
  const { clock, store, setUp } = await openSetup();
  await setUp({ timezone: "New York" });
  const [{ startsAt }] = store.all("league");
  const format = { timeZone: "America/New_York", weekday: "long", hour: "numeric" } as const;
  expect(new Date(startsAt).toLocaleString("en", format)).toMatch(/^Monday,? 9\sAM$/);
  expect(startsAt - clock.now()).toBeGreaterThan(0);
  expect(startsAt - clock.now()).toBeLessThanOrEqual(7 * DAY);
});

test("no league is made past the limit on events, or where tournaments are left out", async () => {
  const { mod, rps, store, setUp } = await openSetup();
  for (const name of "abcde") await rps(mod, "tournament", { name });
  expect(await setUp()).toMatch(/here: \*\*Weekly league\*\*\n.*5 tournaments/);
  expect(store.all("league")).toEqual([]);

  const hosted = await openHostedClub({ attach: { without: ["tournament"] } });
  expect(tickedOn((await hosted.admin("setup")).message)).toEqual([BOARD, RECAP, SEASONS]);
});
