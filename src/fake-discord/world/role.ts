import type { Permission } from "./permissions.ts";

export interface RoleOptions {
  name: string;
  permissions?: readonly Permission[];
  /** Belongs to a bot or an integration, so nobody can give it. */
  managed?: boolean;
  /** Allowed every command under Integrations, whatever permission it asks for. */
  allowedCommands?: boolean;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly managed: boolean;
  readonly allowedCommands: boolean;
  /** In the whole server. Change it freely. */
  readonly permissions: Set<Permission>;
  /** What single channels allow it besides, by channel id. Change it freely. */
  readonly overwrites: Map<string, readonly Permission[]>;
}

export function newRole(id: string, options: RoleOptions): Role {
  const { name, permissions = [], managed = false, allowedCommands = false } = options;
  return {
    id,
    name,
    managed,
    allowedCommands,
    permissions: new Set(permissions),
    overwrites: new Map(),
  };
}
