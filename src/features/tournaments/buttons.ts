import { action, idField } from "../../discord/button-id.ts";

export const naming = { tournament: idField };

export const joinAction = action("join", naming);
export const leaveAction = action("leave", naming);
export const startAction = action("start", naming);
export const cancelAction = action("cancel", naming);
export const bringBackAction = action("bring-back", naming);
export const skipWeekAction = action("skip-week", naming);
export const confirmCancelAction = action("confirm-cancel", naming);
