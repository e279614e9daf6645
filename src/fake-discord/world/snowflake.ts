const DISCORD_EPOCH = Date.UTC(2015, 0, 1);
const SERIALS = 2 ** 22;

export interface Clock {
  now(): number;
}

/** The id of something made at `time`; `serial` tells apart those of one millisecond. */
export function snowflakeAt(time: number, serial = 0): bigint {
  if (!(time >= DISCORD_EPOCH)) {
    throw new RangeError(`Discord's ids begin in 2015, so none can be made for the time ${time}.`);
  }
  return (BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n) + BigInt(serial % SERIALS);
}

export function timeOf(id: string): number {
  return Number(BigInt(id) >> 22n) + DISCORD_EPOCH;
}

/** Events from outside a server go to shard 0. */
export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId === undefined ? 0 : (timeOf(guildId) - DISCORD_EPOCH) % shardCount;
}

/** Ids that rise strictly, even while the clock stands still. */
export function snowflakes(clock: Clock): () => string {
  let last = 0n;
  return () => {
    const now = snowflakeAt(clock.now());
    last = now > last ? now : last + 1n;
    return String(last);
  };
}
