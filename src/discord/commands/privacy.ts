import { privacyPanel } from "../../features/privacy/handlers.ts";
import { privately } from "../reply.ts";
import { subcommand } from "./subcommand.ts";

export const privacy = subcommand({
  name: "privacy",
  options: {},
  texts: (t) => t.commands.privacy,
  run: async (ctx) => privately(await privacyPanel(ctx)),
});
