import { userMention } from "discord.js";
import { blockedBy, setBlocked, toggleBlock } from "../../club/conduct.ts";
import { erase } from "../../club/erasure.ts";
import { exportData } from "../../club/export.ts";
import { relist } from "../../club/ladder.ts";
import { enrol, saveSession } from "../../club/people.ts";
import { sessions } from "../../club/records/session.ts";
import { isRefusal } from "../../club/refusal.ts";
import type { Fields } from "../button-id.ts";
import { askToConfirm } from "../embeds/controls.ts";
import { privacyMessage } from "../embeds/privacy.ts";
import type { ClickInput } from "../interaction.ts";
import { type Answer, type Context, inPlace, type Message, privately } from "../reply.ts";

/** Looking stores nothing. */
export async function privacyPanel({ tx, t, interaction }: Context): Promise<Message> {
  const { id } = interaction.person;
  const { closed = false, hidden = false } = (await tx.get(sessions, id)) ?? {};
  return privacyMessage(t, { closed, hidden, blocked: (await blockedBy(tx, id)).length });
}

async function onPanel(ctx: Context): Answer {
  return inPlace(await privacyPanel(ctx));
}

export async function onPrefer(ctx: Context, { setting, on }: Fields<"prefer">): Answer {
  const { tx, interaction } = ctx;
  const session = await enrol(tx, interaction.person, interaction.guildId);
  await relist(tx, saveSession(tx, { ...session, [setting]: on }));
  return onPanel(ctx);
}

export async function onBlock(
  ctx: Context,
  _: Fields<"block">,
  { values: [otherId] }: ClickInput,
): Answer {
  if (!otherId) return onPanel(ctx);
  const blocked = await toggleBlock(ctx.tx, ctx.interaction.person.id, otherId);
  if (isRefusal(blocked)) return blocked;
  const content = ctx.t.privacy[blocked ? "blocked" : "unblocked"](userMention(otherId));
  return inPlace({ ...(await privacyPanel(ctx)), content });
}

export async function onUnblockAll(ctx: Context): Answer {
  await setBlocked(ctx.tx, ctx.interaction.person.id, []);
  return onPanel(ctx);
}

export async function onExport({ tx, t, interaction }: Context): Answer {
  const data = Buffer.from(JSON.stringify(await exportData(tx, interaction.person.id), null, 2));
  return privately({
    content: t.privacy.exported,
    files: [{ name: "rochambeau-data.json", data }],
  });
}

export async function onErase({ t }: Context): Answer {
  return inPlace(askToConfirm(t, t.privacy.askErase, "confirm-erase", {}));
}

export async function onConfirmErase({ tx, t, interaction }: Context): Answer {
  await erase(tx, interaction.person.id);
  return inPlace({ content: t.privacy.erased });
}
