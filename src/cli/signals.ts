const PARENT = process.ppid;
const ORPHAN_CHECK_MS = 200;

/**
 * Resolves at the first SIGINT or SIGTERM. Later ones are ignored: npm passes on a Ctrl-C that the
 * terminal has already delivered, and that must not cut the shutdown short.
 */
export function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    process.on("SIGINT", () => resolve());
    process.on("SIGTERM", () => resolve());
    // npm hands a SIGTERM to the shell that runs its script, and Debian's dies without passing it on.
    if (process.env.npm_lifecycle_event) {
      setInterval(() => process.ppid !== PARENT && resolve(), ORPHAN_CHECK_MS).unref();
    }
  });
}
