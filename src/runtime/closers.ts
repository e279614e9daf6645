/** Things to shut down, last opened first. Closing twice is harmless. */
export function closers() {
  const open: (() => unknown)[] = [];
  return {
    add(close: () => unknown): void {
      open.push(close);
    },
    async closeAll(): Promise<void> {
      for (const close of open.splice(0).reverse()) await close();
    },
  };
}
