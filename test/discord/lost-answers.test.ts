import { expect, test } from "vitest";
import { openClub } from "../support/club.ts";
import { buttonsOf } from "../support/messages.ts";

test("a board is retired though Discord's word that it took the new one was lost", async () => {
  const { ann, discord, play } = await openClub({ tolerate: [40060] });
  const old = await play(ann);
  discord.failNext({ path: /callback$/, status: 503, afterApplying: true });
  const current = await play(ann);
  expect(buttonsOf(old)).toEqual([]);
  expect(old.content).toContain(current.id);
});
