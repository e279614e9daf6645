import { type SetupStep, unfitAsHome } from "../setup/step.ts";
import { noticeboardState, putUpNoticeboard } from "./manage.ts";

export const noticeboardStep: SetupStep = {
  name: "board",
  place: 1,
  label: (t) => t.noticeboard.title,
  about: (t) => t.setup.noticeboard.about,
  /** One that is stuck is offered again, which mends it. */
  async current(ctx, guildId) {
    const state = await noticeboardState(ctx, guildId);
    if (!state || state.stuck) return null;
    return `${ctx.t.noticeboard.setting.on({ link: state.link })}\n-# ${ctx.t.setup.noticeboard.pin}`;
  },
  obstacle: unfitAsHome,
  run: putUpNoticeboard,
};
