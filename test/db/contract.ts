import fc from "fast-check";
import { Keyv } from "keyv";
import { afterEach, beforeEach, expect, it } from "vitest";
import type { Store } from "../../src/db/store.ts";

/** A commit from plain objects. */
export function change({ expected = {}, records = {}, removed = [], added = [] }) {
  return {
    expected: new Map(Object.entries(expected)),
    records: new Map(Object.entries(records)),
    removed,
    added,
  };
}

export async function listed(pages) {
  const names = [];
  for await (const page of pages) names.push(...page);
  return [...new Set(names)].sort();
}

const member = fc.constantFrom("", "a", "a\0b", "ab", "B", "10", "9", "é", "\uffff", "😀", '"\\');
const score = fc.oneof(
  fc.nat(3),
  fc.nat(5000),
  fc.maxSafeNat(),
  fc.constant(Number.MAX_SAFE_INTEGER),
  fc.tuple(fc.nat(52), fc.integer({ min: -1, max: 1 })).map(([bits, step]) => 2 ** bits + step),
);
const side = fc.constantFrom("left", "right");
const step = fc.record({
  removed: fc.array(fc.record({ index: side, member }), { maxLength: 3 }),
  added: fc.array(fc.record({ index: side, member, score }), { maxLength: 8 }),
  range: fc.record(
    { limit: fc.nat(12), offset: fc.nat(6), max: score, descending: fc.boolean() },
    { requiredKeys: ["limit"] },
  ),
});

function naiveRange(entries, { limit, offset = 0, max = Infinity, descending = false }) {
  const sorted = entries
    .filter((entry) => entry.score <= max)
    .sort((a, b) => a.score - b.score || Buffer.from(a.member).compare(Buffer.from(b.member)));
  return (descending ? sorted.reverse() : sorted).slice(offset, offset + limit);
}

/** What every store must do. `open` gives a new, empty one. */
export function storeContract(open) {
  let store: Store;
  beforeEach(async () => {
    store = await open();
  });
  afterEach(() => store.close());

  it("writes, replaces and deletes a record", async () => {
    expect(await store.read("ann")).toBeUndefined();
    await store.commit(change({ records: { ann: { wins: 1 } } }));
    const first = await store.read("ann");
    await store.commit(change({ records: { ann: { wins: 2 } } }));
    const second = await store.read("ann");
    expect([first.value, second.value]).toEqual([{ wins: 1 }, { wins: 2 }]);
    expect(second.stamp).not.toBe(first.stamp);
    await store.commit(change({ records: { ann: undefined } }));
    expect(await store.read("ann")).toBeUndefined();
  });

  it("gives back any JSON value", async () => {
    const awkward = [null, 0, "", ":", "::a", ":base64:AA==", "a\0b", "\ud800", { ":": [":", 1] }];
    const roundTrip = async (value) => {
      await store.commit(change({ records: { key: value } }));
      expect(JSON.stringify((await store.read("key")).value)).toBe(JSON.stringify(value));
    };
    await fc.assert(fc.asyncProperty(fc.jsonValue({ stringUnit: "binary" }), roundTrip), {
      seed: 1,
      examples: awkward.map((value) => [value]),
    });
  });

  it("stores the very text that stock keyv does", async () => {
    const keyv = new Keyv(store);
    const colons = fc.string({ unit: fc.constantFrom(":", '"', ",", "[", "\\", "base64:") });
    const same = async (value) => {
      await keyv.set("theirs", value);
      await store.commit(change({ records: { ours: value } }));
      expect(await store.read("theirs")).toEqual(await store.read("ours"));
      expect(await keyv.get("ours")).toEqual((await store.read("theirs")).value);
    };
    const values = fc.oneof(
      colons,
      fc.array(colons),
      fc.dictionary(colons, colons),
      fc.jsonValue(),
    );
    await fc.assert(fc.asyncProperty(values, same), { seed: 3 });
  });

  it("is a whole keyv adapter", async () => {
    const keyv = new Keyv(store, { throwOnErrors: true });
    expect(await keyv.set("ann", { wins: 1 })).toBe(true);
    await keyv.set("bytes", Buffer.from([0, 255]));
    await keyv.set("expired", 1, -1);
    expect(await keyv.get(["ann", "bob", "bytes", "expired"])).toEqual([
      { wins: 1 },
      undefined,
      Buffer.from([0, 255]),
      undefined,
    ]);
    const expected = { ann: (await store.read("ann")).stamp };
    expect([await keyv.delete("ann"), await keyv.delete("ann")]).toEqual([true, false]);
    expect(await keyv.has("ann")).toBe(false);
    expect(await store.commit(change({ expected, records: { ann: 2 } }))).toBe(false);

    await keyv.setMany(Array.from({ length: 450 }, (_, n) => ({ key: `n${n}`, value: n })));
    expect(await listed(store.keys())).toHaveLength(451);
    await keyv.clear();
    expect(await listed(store.keys())).toEqual([]);
  });

  it("gives keyv a table as a namespace", async () => {
    await store.commit(change({ records: { "match:1": 1, "matches:1": 2 } }));
    const keyv = new Keyv(store, { namespace: "match" });
    expect(await keyv.get("1")).toBe(1);
    await keyv.clear();
    expect(await listed(store.keys())).toEqual(["matches:1"]);
    expect((await store.read("matches:1")).value).toBe(2);
  });

  it("lists its keys and indexes", async () => {
    const names = [
      "",
      "\0",
      "a",
      "a\0",
      "*",
      "😀",
      ...Array.from({ length: 450 }, (_, n) => `${n}`),
    ];
    const added = names.flatMap((index) =>
      ["a", "b"].map((member) => ({ index, member, score: 1 })),
    );
    await store.commit(change({ records: Object.fromEntries(names.map((n) => [n, 1])), added }));
    expect(await listed(store.keys())).toEqual(names.sort());
    expect(await listed(store.indexes())).toEqual(names);
  });

  it("keeps similar keys apart", async () => {
    const keys = ["a", "A", "a\0b", "keyv:a", "'; --"];
    await store.commit(change({ records: Object.fromEntries(keys.map((key) => [key, key])) }));
    for (const key of keys) expect((await store.read(key)).value).toBe(key);
  });

  it("writes nothing if a record has changed, appeared or gone", async () => {
    await store.commit(change({ records: { changed: 1, gone: 1 } }));
    const { stamp } = await store.read("changed");
    await store.commit(change({ records: { changed: 2, gone: undefined, appeared: 1 } }));
    for (const expected of [{ changed: stamp }, { gone: stamp }, { appeared: undefined }]) {
      const added = [{ index: "table", member: "ann", score: 1 }];
      expect(await store.commit(change({ expected, records: { other: 1 }, added }))).toBe(false);
    }
    expect(await store.read("other")).toBeUndefined();
    expect(await store.countAbove("table", -1)).toBe(0);
  });

  it("counts every one of many racing increments", async () => {
    const increment = async () => {
      const seen = await store.read("total");
      const records = { total: (seen?.value ?? 0) + 1 };
      const landed = await store.commit(change({ expected: { total: seen?.stamp }, records }));
      if (!landed) await increment();
    };
    await Promise.all(Array.from({ length: 40 }, increment));
    expect((await store.read("total")).value).toBe(40);
  });

  it.each([-1, 0.5, Number.NaN, 2 ** 53])("refuses the score %d, and only it", async (score) => {
    const good = store.commit(change({ records: { good: 1 } }));
    const bad = change({ records: { bad: 1 }, added: [{ index: "table", member: "ann", score }] });
    await expect(store.commit(bad)).rejects.toThrow(RangeError);
    expect(await good).toBe(true);
    expect(await store.read("bad")).toBeUndefined();
  });

  it("ranges and counts as a sorted list does", async () => {
    let run = 0;
    const agrees = async (steps) => {
      run += 1;
      const named = (entry) => ({ ...entry, index: `${entry.index}:${run}` });
      const other = (a) => (b) => a.index !== b.index || a.member !== b.member;
      let model = [];
      for (const { range, ...edits } of steps) {
        const [removed, added] = [edits.removed.map(named), edits.added.map(named)];
        await store.commit(change({ removed, added }));
        for (const entry of removed) model = model.filter(other(entry));
        for (const entry of added) model = [...model.filter(other(entry)), entry];
        const index = `left:${run}`;
        const entries = model.filter((entry) => entry.index === index);
        expect(await store.range(index, range)).toEqual(naiveRange(entries, range));
        for (const bar of [-1, range.max ?? 0, ...model.flatMap((e) => [e.score - 1, e.score])]) {
          const above = entries.filter((entry) => entry.score > bar);
          expect(await store.countAbove(index, bar)).toBe(above.length);
        }
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(step), agrees), { seed: 2 });
  });

  it("finishes waiting commits on closing, then refuses work", async () => {
    const waiting = store.commit(change({ records: { last: 1 } }));
    await store.close();
    expect(await waiting).toBe(true);
    const unavailable = { fault: "unavailable" };
    await expect(store.read("last")).rejects.toMatchObject(unavailable);
    await expect(store.commit(change({}))).rejects.toMatchObject(unavailable);
    await expect(store.range("table", { limit: 1 })).rejects.toMatchObject(unavailable);
    await expect(store.countAbove("table", 0)).rejects.toMatchObject(unavailable);
  });
}
