import { ComponentType } from "discord.js";
import { KEPT_FOR } from "../../db/deadline.ts";
import { type Action, action, flagField } from "../../discord/button-id.ts";
import { COLOURS, DANGER, row } from "../../discord/controls.ts";
import type { Message } from "../../discord/reply.ts";
import { REMEMBERED_ROUNDS } from "../../game/opponents/levels.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { DAY } from "../../runtime/clock.ts";
import { pingSwitch } from "../pings/switch.ts";
import type { Blocks } from "../players/blocks.ts";
import { GROUP_KEPT_DAYS } from "./retention.ts";

export const refuseChallengesAction = action("refuse-challenges", { on: flagField });
export const hideAction = action("hide", { on: flagField });
export const pingsAction = action("pings", { on: flagField });
export const blockAction = action("block", {});
export const unblockAction = action("unblock", {});
export const unblockAllAction = action("unblock-all", {});
export const exportAction = action("export", {});
export const eraseAction = action("erase", {});

/** `pinged` is null outside a server. */
export function privacyMessage(t: Catalogue, choices: Blocks, pinged: boolean | null): Message {
  const [{ everyone: closed, hidden }, blocked] = [choices, choices.blocked.length];
  const words = t.privacy;
  const status = [
    closed ? words.status.closed : words.status.open,
    hidden ? words.status.hidden : words.status.listed,
    ...(pinged === null ? [] : [t.pingMe.status[pinged ? "on" : "off"]]),
    words.status.blocked({ count: blocked }),
  ];
  const pickMember = (menu: Action<object>, placeholder: string) =>
    row({ type: ComponentType.UserSelect, custom_id: menu.id({}), placeholder });
  const stored = words.stored({
    rounds: REMEMBERED_ROUNDS,
    matchDays: KEPT_FOR / DAY,
    groupDays: GROUP_KEPT_DAYS,
  });
  const description = `${stored}\n\n${status.join("\n")}`;
  return {
    embeds: [{ title: words.title, description, color: COLOURS.quiet }],
    components: [
      row(
        refuseChallengesAction.button(closed ? words.reopen : words.close, { on: !closed }),
        hideAction.button(hidden ? words.show : words.hide, { on: !hidden }),
        ...(pinged === null ? [] : [pingSwitch(t, pingsAction, pinged)]),
      ),
      pickMember(blockAction, words.block),
      ...(blocked > 0 ? [pickMember(unblockAction, words.unblock)] : []),
      row(
        exportAction.button(words.export, {}),
        eraseAction.button(words.erase, {}, DANGER),
        ...(blocked > 0 ? [unblockAllAction.button(words.unblockAll, {})] : []),
      ),
    ],
  };
}
