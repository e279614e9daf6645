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
  const [pick] = picks;
  if (select.type === BUTTON || pick === undefined || picks.length > 1) {
    throw new Error(`"${target}" takes one value, not ${picks.length}.`);
  }
  const value = valueIn(pick);
  const picked = select.type === USER_SELECT ? world.users.get(value) : undefined;
  const listed = select.type === STRING_SELECT && select.options.some((it) => it.value === value);
  const forced = typeof pick === "object" && "value" in pick;
  if (!picked && !listed && !forced) throw new Error(`"${target}" does not offer "${value}".`);
  const data = {
    component_type: select.type,
    custom_id: select.custom_id,
    values: [value],
    ...resolvedJson(host.channel, user, picked ? [picked] : []),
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
