import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/runtime/clock.ts";
import { control, offers } from "../support/driver.ts";
import { openHostedClub } from "../support/host.ts";
import { textOf } from "../support/messages.ts";

const JANKEN = { name: "janken", without: ["daily", "group", "tournament"] };
const namesIn = (list) => list.map(({ name }) => name).sort();

async function restart({ host, attach }, options) {
  await host.rps.close();
  await (await attach(options)).ready;
}

test("options that cannot work are rejected with the cause", async () => {
  const { attach } = await openHostedClub({ attach: false });
  for (const [options, cause] of [
    [{ colour: 1 }, /Unrecognized key: "colour"/],
    [{ name: "Janken" }, /lower case/],
    [{ name: "/jan ken" }, /only letters/],
    [{ name: "x".repeat(27) }, /at most 26/],
    [{ without: ["tournaments"] }, /"daily"\|"group"\|"tournament"/],
    [{ color: "orange" }, /expected a colour/],
    [{ color: 0x1000000 }, /expected a colour/],
    [{ emoji: { lizard: "🦎" } }, /lizard/],
    [{ emoji: { rock: ":rock:" } }, /one Unicode emoji.*\n.*emoji\.rock/],
    [{ emoji: { rock: "🪨🪨" } }, /one Unicode emoji/],
    [{ emoji: { rock: "✋" } }, /different emoji/],
  ])
    await expect(attach(options), JSON.stringify(options)).rejects.toThrow(cause);
});

test("a new name replaces our commands, and a board carries on in the new style", async () => {
  const club = await openHostedClub();
  const { discord, host, ann, play, throwOn } = club;
  await host.client.application.commands.create({ name: "ping", description: "Pong" });
  const board = await play(ann);
  await restart(club, { ...JANKEN, color: 0xff8800, emoji: { rock: "🪨", scissors: "✂" } });
  const ours = ["Challenge to janken", "janken", "janken-admin"];
  expect(namesIn(host.rps.commands)).toEqual(ours);
  expect(namesIn(discord.commands())).toEqual([...ours, "ping"]);

  await throwOn(ann, board, "rock");
  expect(board.embeds[0]).toMatchObject({
    color: 0xff8800,
    description: expect.stringContaining("🪨"),
  });
  expect(board.components[0].components.map(({ emoji }) => emoji.name)).toEqual(["🪨", "✋", "✂️"]);

  await restart(club, { register: false });
  expect(club.lines.join("\n")).toContain('"janken" is left from another `name`');
  await restart(club, {});
  expect(namesIn(discord.commands())).toEqual(["Challenge to RPS", "ping", "rps", "rps-admin"]);
  await throwOn(ann, board, "rock");
  expect(textOf(board)).not.toContain("🪨");
});

test("what is left out finishes, and nothing begins or posts again", async () => {
  const club = await openHostedClub();
  const { ann, mod, channel, rps, command, press, click, throwOn, waitHeard } = club;
  await command(mod, "rps-admin settings", { recap: channel });
  await rps(mod, "tournament", { at: "in 3 days", repeat: "weekly" });
  const help = (await rps(ann, "help")).message;
  const puzzle = (await rps(ann, "daily")).message;
  const group = (await rps(ann, "group")).message;
  await throwOn(ann, group, "rock", "group-throw");
  await restart(club, { without: JANKEN.without });

  await throwOn(mod, group, "paper", "group-throw");
  await press(ann, group, "group-reveal");
  expect(group.content).toContain("🏆");
  expect(offers(group, "group-again")).toBe(false);
  while (!offers(puzzle, "daily-share")) await throwOn(ann, puzzle, "rock", "daily-throw");
  for (const action of ["daily", "group"])
    expect(textOf(await click(ann, help, control(help, action)))).toContain("no longer offers");

  for (let day = 0; day < 11; day++) await waitHeard(DAY);
  const posted = channel.messages.filter((each) => !each.ephemeralFor);
  expect(posted.filter((each) => offers(each, "daily") || offers(each, "join"))).toEqual([]);

  await restart(club, {});
  const settings = textOf(await command(mod, "rps-admin settings"));
  expect(settings).toMatch(new RegExp(`🧩.*<#${channel.id}>`));
  expect(settings).not.toContain("🔁");
});

test("within a day, the noticeboard leads to nothing that is left out", async () => {
  const club = await openHostedClub();
  const { mod, channel, admin, press, wait, waitHeard } = club;
  await press(mod, (await admin("setup")).message, "set-up");
  await wait(2 * MINUTE);
  const noticeboard = channel.messages.find((each) => offers(each, "ping-me"));
  const leads = () => [/League/.test(textOf(noticeboard)), offers(noticeboard, "daily")];
  expect(leads()).toEqual([true, true]);
  await restart(club, { without: JANKEN.without });
  await waitHeard(DAY + 3 * MINUTE);
  expect(leads()).toEqual([false, false]);
});
