import type { Gateway } from "../gateway/gateway.ts";
import type { Endpoint } from "../interactions/endpoint.ts";
import { userJson } from "../payloads.ts";
import { refusal } from "../refusal.ts";
import type { Command, Commands } from "../world/commands.ts";
import type { Guild } from "../world/entities.ts";
import type { World } from "../world/world.ts";
import {
  type ApiRequest,
  type ApiResponse,
  botRoute,
  NO_CONTENT,
  ok,
  openRoute,
  type Route,
} from "./route.ts";

export function applicationRoutes(
  world: World,
  gateway: Gateway,
  endpoint: Endpoint,
  verifyKey: string,
): Route[] {
  const application = () =>
    ok({
      id: world.applicationId,
      name: world.bot.name,
      description: "",
      icon: null,
      bot: userJson(world.bot),
      bot_public: true,
      verify_key: verifyKey,
      flags: 0,
      interactions_endpoint_url: endpoint.url,
      ...world.portal,
      approximate_guild_count: [...world.guilds.values()].filter((it) => it.hasBot).length,
    });
  return [
    openRoute("GET", "/gateway", () => ok({ url: gateway.url })),
    botRoute("GET", "/gateway/bot", () =>
      ok({
        url: gateway.url,
        shards: world.shards,
        session_start_limit: gateway.sessionStartLimit,
      }),
    ),
    botRoute("GET", "/users/@me", () => ok(userJson(world.bot))),
    botRoute("GET", "/users/@me/guilds", ({ query }) => {
      const joined = [...world.guilds.values()].filter((it) => it.hasBot);
      return ok(
        joined.slice(0, Number(query.get("limit") ?? 200)).map(({ id, name }) => ({ id, name })),
      );
    }),
    botRoute("GET", "/applications/@me", application),
  ];
}

type CommandHandler = (request: ApiRequest, guild: Guild | undefined, id: string) => ApiResponse;

export function commandRoutes(world: World, commands: Commands): Route[] {
  /** Every command route comes twice: for the global list and for a server's. */
  function both(method: string, tail: string, handle: CommandHandler): Route[] {
    return [
      botRoute(method, `/applications/*/commands${tail}`, (request, app, id) => {
        if (app !== world.applicationId) throw refusal("missingAccess");
        return handle(request, undefined, id);
      }),
      botRoute(method, `/applications/*/guilds/*/commands${tail}`, (request, app, guildId, id) => {
        const guild = world.guilds.get(guildId);
        if (app !== world.applicationId || !guild?.installed) throw refusal("missingAccess");
        return handle(request, guild, id);
      }),
    ];
  }

  return [
    both("GET", "", ({ query }, guild) => {
      const list = commands.list(guild);
      return ok(query.get("with_localizations") === "true" ? list : withoutTranslations(list));
    }),
    both("PUT", "", ({ body }, guild) => ok(commands.overwrite(body, guild))),
    both("POST", "", ({ body }, guild) => {
      const { command, created } = commands.upsert(body, guild);
      return { status: created ? 201 : 200, body: command };
    }),
    both("DELETE", "/*", (_request, guild, id) => {
      commands.delete(id, guild);
      return NO_CONTENT;
    }),
  ].flat();
}

function withoutTranslations(list: readonly Command[]): unknown {
  return JSON.parse(JSON.stringify(list), (key, value: unknown) =>
    key.endsWith("_localizations") ? undefined : value,
  );
}
