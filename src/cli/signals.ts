/**
 * Resolves at the first SIGINT or SIGTERM. Later ones are ignored: npm passes on a Ctrl-C that the
 * terminal has already delivered, and that must not cut the shutdown short.
 */
export function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    process.on("SIGINT", () => resolve());
    process.on("SIGTERM", () => resolve());
  });
}
