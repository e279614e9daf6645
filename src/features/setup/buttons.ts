import { z } from "zod";
import { action } from "../../discord/button-id.ts";
import { PRIMARY } from "../../discord/controls.ts";
import type { Catalogue } from "../../i18n/languages.ts";

/** What a manager has chosen so far. It lives in the panel's buttons, so nothing is stored before **Set up**. */
export interface Choices {
  /** The names of steps. */
  readonly ticked: readonly string[];
  /** Empty if none was given. */
  readonly zone: string;
}

const choices = {
  ticked: z.string().transform((names): readonly string[] => names.split(",")),
  zone: z.string(),
};

export const setupAction = action("setup", {});
export const tickAction = action("tick", choices);
export const setUpAction = action("set-up", choices);

/** Opens the panel. */
export const setupButton = (t: Catalogue) => setupAction.button(t.setup.setUp, {}, PRIMARY);
