export const en = {
  noHosts: "Hosts: **managers only**",
  hosts: (role: string) => `Hosts: managers and ${role}`,
  allowHosts:
    "Discord hides `/rps-admin` from hosts until you allow it for their role under Server Settings → Integrations. Of its commands, they can use only `void`.",
  hostsGone: "The hosts' role has been deleted. Choose another with `hosts`, or use `clear`.",
  championRoleGone:
    "The role for a season's champion has been deleted. Choose another with `champion-role`, or use `clear`.",
  cupRoleGone:
    "A tournament's prize role has been deleted, so its champion gets none. To offer another, open a new tournament with `role`.",
  unseenChannels: "I cannot see what a prize role may do in channels that are hidden from me.",
  championLeft: (role: string) =>
    `The latest champion to win ${role} has left the server. The role waits for the next one.`,
  championLost: (role: string) =>
    `The latest champion to win ${role} no longer has it. Give it back by hand, or leave it for the next one.`,
  stillOwed: (role: string) =>
    `${role} has not passed to its latest champion. Mend that and open the settings again, and I will pass it on.`,
  passingNow: (role: string) =>
    `${role} could not pass to its latest champion earlier. I am trying again now.`,
  notPassed: (role: string) =>
    `${role} could not pass to its latest champion. I need the Manage Roles permission and a role above it, and it must have no moderation permissions and no other holder.`,
  twoFactor: (role: string) =>
    `I could not pass on ${role}: this server requires two-factor authentication for moderation. Ask whoever runs this bot to turn it on for their Discord account, then open the settings again.`,
  commands: {
    settings: {
      hosts: "A role that may run tournaments and void others' duels",
    },
  },
  refusals: {
    "try-again":
      "Discord did not tell me about this server's roles in time, so nothing has changed. Try again.",
    "bot-not-in-server":
      "This server has my commands, but I am not a member, so I cannot give roles. A manager can add me with my invite link.",
    "role-gone": "That role has been deleted. Choose another.",
    "everyone-prize":
      "Everyone has that role already, so it cannot be a prize. Make a role for champions, and choose that.",
    managed: (role: string) =>
      `${role} belongs to a bot or an integration, so nobody can give it. Make a role for champions, and choose that.`,
    "held-by-others": (role: string) =>
      `${role} is held by someone who did not win it, so it cannot be a prize: it may carry powers in channels that I cannot see. Take it from them, or make a role for champions.`,
    "is-hosts": (role: string) =>
      `${role} is the \`hosts\` role, so it cannot be a prize: winning must not make anyone a host. Choose another role.`,
    moderates: (role: string, permissions: string) =>
      `${role} carries moderation permissions (${permissions}), so it cannot be a prize. Remove them, or choose another role.`,
    "moderates-channel": (role: string, permissions: string, channel: string) =>
      `${role} carries moderation permissions in ${channel} (${permissions}), so it cannot be a prize. Remove them, or choose another role.`,
    "member-lacks-permission": (role: string) =>
      `To offer ${role} as a prize, you need the Manage Roles permission. Ask someone who has it.`,
    "member-lacks-rank": (role: string) =>
      `${role} is not below your highest role, so you cannot offer it as a prize. Choose a lower role, or ask someone with a higher one.`,
    "bot-lacks-permission": (role: string) =>
      `To give ${role}, I need the Manage Roles permission. Turn it on for my role under Server Settings → Roles.`,
    "bot-lacks-rank": (role: string) =>
      `I can give only roles below my own. Drag my role above ${role} under Server Settings → Roles.`,
    "everyone-hosts":
      "That would let anyone void duels. Choose another role, or use `organisers` to let everyone open a tournament.",
    "is-prize": (role: string) =>
      `${role} is a prize, on offer or already won, and winning must not make anyone a host. Choose another role.`,
  },
};
