export interface UserOptions {
  name: string;
  /** Made from the name unless given. */
  username?: string;
  locale?: string;
  bot?: boolean;
  /** When the account was made; years ago unless given. */
  createdAt?: number | Date;
}

export interface User {
  readonly id: string;
  readonly username: string;
  readonly bot: boolean;
  /** The display name, which may hold nearly anything. */
  name: string;
  locale: string;
}

/** Usernames allow far fewer characters than display names do. */
export function usernameFor(name: string, serial: number): string {
  const plain = name.toLowerCase().replace(/[^a-z0-9_]/g, "");
  return plain.length >= 2 ? plain.slice(0, 32) : `user${serial}`;
}
