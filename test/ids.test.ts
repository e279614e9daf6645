import { expect, test } from "vitest";
import { newId } from "../src/runtime/ids.ts";

test("ids are twelve characters, from the whole of base64url, and do not repeat", () => {
  const ids = Array.from({ length: 1000 }, newId);
  expect(ids.filter((id) => !/^[\w-]{12}$/.test(id))).toEqual([]);
  expect(new Set(ids.join("")).size).toBe(64);
  expect(new Set(ids).size).toBe(ids.length);
});
