import { offers } from "../../support/driver.ts";
import { openSeason } from "../../support/seasons.ts";
import { openLobby } from "../../support/tournament.ts";

/** A club that has used every feature, beside a second server in which Ann and Bob have duelled. */
export async function openFilled(options = {}) {
  const club = await openSeason(options);
  const { ann, bob, cy, di, mod, discord, guild, member, rps, admin, play } = club;
  const other = discord.addGuild({ name: "Other" });
  const hall = other.addChannel({ name: "hall" });
  other.addMember(ann, { nick: "Annie" });
  other.addMember(bob);
  await club.win(ann, bob, hall);

  const role = guild.addRole({ name: "Champion" });
  await admin("settings", { seasons: "weekly", "champion-role": role, clock: 90 });
  await admin("settings", { recap: club.channel });
  await club.press(mod, (await admin("setup")).message, "set-up");
  await club.sweep(ann);
  await club.endSeason();
  const cup = await openLobby(club, [ann, bob], { name: "Winter Cup", format: "point" });
  await cup.start();
  await cup.win(ann, bob);
  await rps(mod, "tournament", { at: "Friday 8pm", repeat: "weekly" });
  await admin("bar", { player: member("Troll") });
  await rps(cy, "group", { stakes: "the washing up" });
  await rps(di, "open");
  await club.privacy(di, "Ping me");
  const arena = (await rps(mod, "tournament", { style: "arena" })).message;
  await club.click(mod, arena, "Start");
  await club.click(bob, arena, "Play next");

  const nicked = member("Ed", { nick: "Clubman" });
  other.addMember(nicked);
  const solo = await play(nicked);
  await club.rally(nicked, solo, "w");

  const daily = (await rps(ann, "daily")).message;
  while (!offers(daily, "daily-share")) await club.throwOn(ann, daily, "rock", "daily-throw");
  await club.press(ann, daily, "daily-share");
  return { ...club, other, hall, role, nicked };
}
