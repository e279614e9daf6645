import { BUTTON, type Component, STRING_SELECT, USER_SELECT } from "../limits/components.ts";
import { Message, type MessageSnapshot } from "../world/entities.ts";
import type { User } from "../world/user.ts";
import type { World } from "../world/world.ts";
import { type Action, resolvedJson } from "./payload.ts";

/** What the user's screen shows: the live message, or a snapshot if the screen is behind. */
export type Seen = Message | MessageSnapshot;

/** A label or custom id on the message, or `{ customId }` to send an id whether it is there or not. */
export type ButtonTarget = string | { customId: string };

/** An option's value, a user, or `{ value }` to send a value whether it is on offer or not. */
export type Choice = string | User | { value: string };

export function clickAction(world: World, user: User, seen: Seen, target: ButtonTarget): Action {
  const host = hostOf(world, user, seen);
  const customId =
    typeof target === "string" ? find(seen, "button", target).custom_id : target.customId;
  if (!customId) throw new Error(`"${target}" is a link, which sends the bot nothing.`);
  const data = { component_type: BUTTON, custom_id: customId };
  return { user, channel: host.channel, command: null, host, data };
}

export function selectAction(
  world: World,
  user: User,
  seen: Seen,
  target: string,
  picks: readonly Choice[],
): Action {
  const host = hostOf(world, user, seen);
  const select = find(seen, "select", target);
  if (select.type !== STRING_SELECT && select.type !== USER_SELECT) {
    throw new Error("The fake Discord models only string and user selects.");
  }
  const values = picks.map(valueIn);
  const [min, max] = [select.min_values ?? 1, select.max_values ?? 1];
  if (values.length < min || values.length > max) {
    throw new Error(`"${target}" takes ${min} to ${max} values, not ${values.length}.`);
  }
  const offered = (value: string) =>
    select.type === STRING_SELECT
      ? select.options.some((option) => option.value === value)
      : world.users.has(value);
  const isForced = (pick: Choice) => typeof pick === "object" && "value" in pick;
  const unknown = picks
    .filter((pick) => !isForced(pick))
    .map(valueIn)
    .find((value) => !offered(value));
  if (unknown !== undefined) throw new Error(`"${target}" does not offer "${unknown}".`);
  const users =
    select.type === USER_SELECT ? values.flatMap((id) => world.users.get(id) ?? []) : [];
  const data = {
    component_type: select.type,
    custom_id: select.custom_id,
    values,
    ...resolvedJson(host.channel, user, users),
  };
  return { user, channel: host.channel, command: null, host, data };
}

function valueIn(pick: Choice): string {
  if (typeof pick === "string") return pick;
  return "value" in pick ? pick.value : pick.id;
}

function hostOf(world: World, user: User, seen: Seen): Message {
  // The look-up also keeps a message in use from being forgotten while recording is off.
  const host = world.message(seen.id) ?? (seen instanceof Message ? seen : undefined);
  if (!host || host.deleted) throw new Error("That message has been deleted.");
  if (host.ephemeralFor && host.ephemeralFor !== user) {
    throw new Error(`${user.name} cannot see a message meant for ${host.ephemeralFor.name} alone.`);
  }
  return host;
}

function nameOf(component: Component): string | null | undefined {
  return component.type === BUTTON
    ? component.label || component.emoji?.name
    : component.placeholder;
}

function find(seen: Seen, kind: "button" | "select", target: string): Component {
  const candidates = seen.components
    .flatMap((row) => row.components)
    .filter(({ type }) => (type === BUTTON) === (kind === "button"));
  const found = candidates.find((it) => it.custom_id === target || nameOf(it) === target);
  if (!found) {
    const names = candidates.map((it) => nameOf(it) ?? it.custom_id).join(", ");
    throw new Error(`The message has no ${kind} "${target}". It has: ${names || "none"}.`);
  }
  if (found.disabled) throw new Error(`The ${kind} "${target}" is disabled.`);
  return found;
}
