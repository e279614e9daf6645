import { BaseSequencer } from "vitest/node";

/** These start processes, wait for real timeouts or play for months. */
const LONG = /test\/(gallery|operations|demo|features\/(year|simulation)|db\/redis|cli)/;

/** A fresh checkout has no timings to go by, and a long file that began last would end alone. */
export class LongFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(LONG.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}
