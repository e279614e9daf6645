import { calculateShardId, SnowflakeUtil } from "discord.js";

export interface Clock {
  now(): number;
}

/** The id of something made at `time`. `serial` is added, as `increment` would wrap at 4096. */
export function snowflakeAt(time: number, serial = 0): bigint {
  if (!(time >= SnowflakeUtil.epoch)) {
    throw new RangeError(`Discord's ids begin in 2015, so none can be made for the time ${time}.`);
  }
  const first = { timestamp: Math.floor(time), workerId: 0n, processId: 0n, increment: 0n };
  return SnowflakeUtil.generate(first) + BigInt(serial);
}

/** Events from outside a server go to shard 0. */
export function shardOf(guildId: string | undefined, shardCount: number): number {
  return calculateShardId(guildId ?? "0", shardCount);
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
