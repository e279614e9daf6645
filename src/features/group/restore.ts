import type { Restoring } from "../../discord/waits/restore.ts";
import { callOff } from "./actions.ts";
import { type Group, groups } from "./group.ts";

export const restoredGroups: Restoring<Group> = {
  table: groups,
  settle: async (tx, group) => group.ended ?? callOff(tx, group, "lapsed"),
};
