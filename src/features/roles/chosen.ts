import { z } from "zod";
import { textOrNull } from "../../db/fields.ts";
import { serverSection } from "../servers/section.ts";

const schema = z.object({
  /** Runs events without Manage Server. */
  hosts: textOrNull,
  /** Passes to each season's champion. */
  championRole: textOrNull,
});

export type ChosenRoles = z.infer<typeof schema>;

/** The roles that a server's managers have named. */
export const chosenRoles = serverSection<ChosenRoles>(
  { name: "roles", schema },
  { hosts: null, championRole: null },
);
