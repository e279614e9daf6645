import type { Scenes } from "../stage.ts";

export const roles: Scenes = {
  async hosts({ ann, ben, guild, member, command, duel, shoot }) {
    const hosts = guild.addRole({ name: "Hosts" });
    guild.giveRole(ben, hosts);
    shoot("Settings, with hosts", await command(ann, "rps-admin settings", { hosts }));
    await duel(ben, member());
    shoot("Refused: a host's own duel", await command(ben, "rps-admin void", { player: ben }));
  },

  async refusals({ ann, guild, channel, command, shoot }) {
    const prize = guild.addRole({ name: "Champion" });
    const offer = () => command(ann, "rps-admin settings", { "champion-role": prize });
    guild.botRole.permissions.clear();
    shoot("Refused: the bot cannot give roles", await offer());
    prize.overwrites.set(channel.id, ["ManageMessages"]);
    shoot("Refused: a prize that moderates", await offer());
  },

  async holders({ ann, ben, guild, command, shoot }) {
    const prize = guild.addRole({ name: "Champion" });
    await command(ann, "rps-admin settings", { "champion-role": prize });
    guild.giveRole(ben, prize);
    shoot("Settings: another holds the prize", await command(ann, "rps-admin settings"));
  },

  async mending({ ann, guild, command, shoot }) {
    const [hosts, prize] = [guild.addRole({ name: "Hosts" }), guild.addRole({ name: "Champion" })];
    const channel = guild.addChannel({ name: "club" });
    await command(ann, "rps-admin settings", { channel, hosts, "champion-role": prize });
    channel.delete();
    guild.deleteRole(hosts);
    guild.moveRole(prize);
    shoot("Settings that need mending", await command(ann, "rps-admin settings"));
  },
};
