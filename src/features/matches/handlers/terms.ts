import type { ClickInput } from "../../../discord/interaction.ts";
import { isCurrent, show } from "../../../discord/messages/show.ts";
import { isRefusal, refuse } from "../../../discord/refusal.ts";
import type { Answer, Context } from "../../../discord/reply.ts";
import { isLevel } from "../../../game/opponents/levels.ts";
import { isFormatName } from "../../../game/rules/format.ts";
import { lengthAction, levelAction } from "../buttons.ts";
import { boardOf } from "../screen.ts";
import { liveSeat } from "../seat.ts";
import { changeTerms, type SoloTerms } from "../solo.ts";

/** A menu on a board that has yet to see a throw. `read` gives null for a value that it never offered. */
function picking(read: (value: string) => Partial<SoloTerms> | null) {
  return async (
    ctx: Context,
    fields: { match: string },
    { values, onPrivateMessage }: ClickInput,
  ): Answer => {
    const seat = await liveSeat(ctx, fields.match);
    if (isRefusal(seat)) return seat;
    const { match } = seat;
    if (match.kind !== "solo" || match.rounds !== "") return refuse("matches", "terms-fixed");
    if ((match.private && !onPrivateMessage) || !isCurrent(ctx, match))
      return refuse("matches", "old-board");
    const picked = values.length === 1 ? read(values.join()) : null;
    if (!picked) return refuse("matches", "not-offered");
    await changeTerms(ctx.tx, match, picked);
    return show(ctx, boardOf(match.id), "update");
  };
}

export const onLength = lengthAction.handledBy(
  picking((value) => (isFormatName(value) ? { format: value } : null)),
);
export const onLevel = levelAction.handledBy(
  picking((value) => (isLevel(value) ? { level: value } : null)),
);
