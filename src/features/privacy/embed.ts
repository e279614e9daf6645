import { ComponentType } from "discord.js";
import { writeButtonId } from "../../discord/button-id.ts";
import { button, COLOURS, DANGER, row } from "../../discord/controls.ts";
import type { Message } from "../../discord/reply.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";

export interface Choices {
  readonly closed: boolean;
  readonly hidden: boolean;
  readonly blocked: number;
}

export function privacyMessage(t: Catalogue, { closed, hidden, blocked }: Choices): Message {
  const texts = t.privacy;
  const status = [
    closed ? texts.status.closed : texts.status.open,
    hidden ? texts.status.hidden : texts.status.listed,
    texts.status.blocked(blocked),
  ];
  const pickMember = (action: "block" | "unblock") =>
    row({
      type: ComponentType.UserSelect,
      custom_id: writeButtonId(action, {}),
      placeholder: texts[action],
    });
  return {
    embeds: [
      {
        title: texts.title,
        description: `${texts.stored}\n\n${status.join("\n")}`,
        color: COLOURS.quiet,
      },
    ],
    components: [
      row(
        button(closed ? texts.reopen : texts.close, "refuse-challenges", { on: !closed }),
        button(hidden ? texts.show : texts.hide, "hide", { on: !hidden }),
      ),
      pickMember("block"),
      ...(blocked > 0 ? [pickMember("unblock")] : []),
      row(
        button(texts.export, "export", {}),
        button(texts.erase, "erase", {}, DANGER),
        ...(blocked > 0 ? [button(texts.unblockAll, "unblock-all", {})] : []),
      ),
    ],
  };
}
