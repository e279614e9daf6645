import { describe, expect, test } from "vitest";
import { loadOpenApi } from "../support/openapi.ts";
import { button, codeOf, ORDER, row, scene } from "./scene.ts";

const openApi = loadOpenApi();

describe.skipIf(!openApi)("checks against Discord's API description", () => {
  test("pass what discord.js sends, and catch an overlong message", async () => {
    const { discord, ann, receive, replied, send } = await scene();
    const { interaction, message } = await replied({
      embeds: [{ title: "Tea" }],
      components: [row(button("a"))],
    });
    await interaction.editReply("edited");
    await interaction.followUp({ files: [{ name: "a.txt", attachment: Buffer.from("a") }] });
    await (await receive(() => discord.click(ann, message, "a"))).interaction.update("updated");
    await send({ content: "posted" });
    expect(discord.requests).toHaveLength(6);
    expect(openApi.checkRequests(discord.requests)).toEqual([]);

    await codeOf(interaction.editReply("x".repeat(2001)));
    expect(openApi.checkRequests(discord.requests).join()).toContain("body/content");
  });

  test("pass a sound command list, and catch an overlong description", () => {
    expect(openApi.checkCommands([{ ...ORDER, default_member_permissions: "32" }])).toEqual([]);
    expect(openApi.checkCommands([{ ...ORDER, description: "x".repeat(101) }]).join()).toContain(
      "description",
    );
  });

  test("catch a route that Discord does not have", () => {
    expect(openApi.checkRequests([{ method: "POST", path: "/teapots" }])).toHaveLength(1);
  });
});
