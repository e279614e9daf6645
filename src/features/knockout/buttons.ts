import { action } from "../../discord/button-id.ts";
import { naming } from "../tournaments/buttons.ts";

export const checkInAction = action("check-in", naming);
export const readyAction = action("ready", naming);
export const confirmLeaveAction = action("confirm-leave", naming);
export const resignAndLeaveAction = action("resign-and-leave", naming);
