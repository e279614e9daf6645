import { action, idField } from "../../discord/button-id.ts";

const fields = { tournament: idField };

export const joinAction = action("join", fields);
export const leaveAction = action("leave", fields);
export const startAction = action("start", fields);
export const cancelAction = action("cancel", fields);
export const checkInAction = action("check-in", fields);
export const bringBackAction = action("bring-back", fields);
export const readyAction = action("ready", fields);
export const confirmLeaveAction = action("confirm-leave", fields);
export const resignAndLeaveAction = action("resign-and-leave", fields);
export const confirmCancelAction = action("confirm-cancel", fields);
