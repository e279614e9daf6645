type Task = (stalled: boolean) => Promise<void>;

/** Time that moves only when told, shared by the bot and the fake Discord. */
export function fakeClock(start = Date.UTC(2027, 0, 4, 12)) {
  let now = start;
  const tasks = new Set<Task>();
  return {
    now: () => now,
    everySecond(task: Task) {
      tasks.add(task);
      return () => tasks.delete(task);
    },
    /** Too short a while for a sweep. */
    slip(ms: number) {
      now += ms;
    },
    /** Jumps ahead, then runs each bot's sweep once. */
    async advance(ms: number) {
      now += ms;
      await Promise.all([...tasks].map((task) => task(false)));
    },
  };
}
