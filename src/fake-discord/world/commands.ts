import { type CommandDefinition, parseCommand, parseCommandList } from "../limits/commands.ts";
import { refusal } from "../refusal.ts";
import type { Guild } from "./entities.ts";
import type { World } from "./world.ts";

const MOST_OF_TYPE = { 1: 100, 2: 15 };

export type Command = ReturnType<typeof registered>;

/** The application's commands: one global list, and one for each server. */
export class Commands {
  readonly #lists = new Map<Guild | undefined, readonly Command[]>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  list(guild?: Guild): readonly Command[] {
    return this.#lists.get(guild) ?? [];
  }

  overwrite(body: unknown, guild?: Guild): readonly Command[] {
    const next = parseCommandList(body).map((definition) => this.#identify(definition, guild));
    this.#save(next, guild);
    return next;
  }

  upsert(body: unknown, guild?: Guild): { command: Command; created: boolean } {
    const command = this.#identify(parseCommand(body), guild);
    const list = this.list(guild);
    const index = list.findIndex(({ id }) => id === command.id);
    this.#save(index < 0 ? [...list, command] : list.with(index, command), guild);
    return { command, created: index < 0 };
  }

  delete(id: string, guild?: Guild): void {
    const rest = this.list(guild).filter((other) => other.id !== id);
    if (rest.length === this.list(guild).length) throw refusal("unknownCommand");
    this.#save(rest, guild);
  }

  /** A command keeps its id for as long as it keeps its name and type. */
  #identify(definition: CommandDefinition, guild?: Guild): Command {
    const old = this.list(guild).find(
      ({ name, type }) => name === definition.name && type === definition.type,
    );
    return registered(this.#world, definition, old?.id ?? this.#world.nextId(), guild);
  }

  #save(list: readonly Command[], guild?: Guild): void {
    for (const [type, most] of Object.entries(MOST_OF_TYPE)) {
      const count = list.filter((command) => command.type === Number(type)).length;
      if (count > most) throw refusal("tooManyCommands");
    }
    this.#lists.set(guild, list);
    this.#world.emit("commandsChange", guild);
  }
}

function registered(world: World, definition: CommandDefinition, id: string, guild?: Guild) {
  const { contexts, integration_types, dm_permission, options, ...common } = definition;
  return {
    id,
    application_id: world.applicationId,
    version: world.nextId(),
    ...common,
    name_localizations: common.name_localizations ?? null,
    description_localizations: common.description_localizations ?? null,
    default_member_permissions: common.default_member_permissions?.toString() ?? null,
    nsfw: common.nsfw ?? false,
    ...(options?.length ? { options: withoutDefaults(options) } : {}),
    ...(guild ? { guild_id: guild.id } : {}),
    ...(guild
      ? {}
      : {
          dm_permission: dm_permission ?? true,
          contexts: contexts ?? null,
          integration_types: integration_types ?? [0, 1],
        }),
  };
}

type Options = NonNullable<CommandDefinition["options"]>;

/** Discord does not echo an option's false flags, nulls or empty lists. */
function withoutDefaults(options: Options): Options {
  return JSON.parse(JSON.stringify(options), (_key, value: unknown) =>
    value === false || value === null || (Array.isArray(value) && value.length === 0)
      ? undefined
      : value,
  );
}
