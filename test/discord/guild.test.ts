import { PermissionsBitField } from "discord.js";
import { expect, test } from "vitest";
import { permissionsIn } from "../../src/discord/guild.ts";
import { lackToPost } from "../../src/discord/permissions.ts";

const bits = (...names) => PermissionsBitField.resolve(names);
const deny = (id) => ({ id, allow: 0n, deny: bits("SendMessages") });
const allow = (id) => ({ id, allow: bits("SendMessages"), deny: 0n });
const guild = {
  id: "everyone",
  roles: [
    { id: "everyone", permissions: bits("ViewChannel", "SendMessages") },
    { id: "a", permissions: bits("EmbedLinks") },
    { id: "b", permissions: 0n },
    { id: "admin", permissions: bits("Administrator") },
  ],
};

test.each([
  ["roles add up", [], [], ["EmbedLinks"]],
  ["everyone's overwrite binds", ["a"], [deny("everyone"), allow("b")], ["SendMessages"]],
  ["a role's beats everyone's", ["a"], [allow("a"), deny("everyone")], []],
  ["one role's allow beats another's deny", ["a", "b"], [allow("b"), deny("a")], []],
  ["the member's own comes last", ["a"], [deny("bot"), allow("a")], ["SendMessages"]],
  ["none binds an administrator", ["admin"], [deny("bot")], []],
])("in a channel, %s", (_, roleIds, permission_overwrites, lacking) => {
  expect(lackToPost(permissionsIn(guild, { permission_overwrites }, "bot", roleIds))).toEqual(
    lacking,
  );
});
