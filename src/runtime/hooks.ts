/** Something that has been added to a hook. */
export interface HookEntry {
  readonly hook: object;
  readonly value: unknown;
}

/**
 * Names a typed list, mostly of functions. The feature that declares it calls them directly and in
 * order, and later features add to it in their `index.ts`, so that it need not know them.
 */
export class Hook<T> {
  add(value: T): HookEntry {
    return { hook: this, value };
  }
}

/** Gives what the wiring has added to a hook. */
export type Hooks = <T>(hook: Hook<T>) => readonly T[];

export function gatherHooks(entries: readonly HookEntry[]): Hooks {
  const lists = new Map<object, unknown[]>();
  for (const { hook, value } of entries) lists.set(hook, [...(lists.get(hook) ?? []), value]);
  // Only a hook's own `add` makes its entries, so its list has its type.
  return <T>(hook: Hook<T>) => (lists.get(hook) ?? []) as T[];
}
