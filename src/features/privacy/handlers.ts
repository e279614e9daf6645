import { userMention } from "discord.js";
import type { Fields } from "../../discord/button-id.ts";
import { askToConfirm } from "../../discord/controls.ts";
import type { ClickInput } from "../../discord/interaction.ts";
import {
  type Answer,
  type Context,
  inPlace,
  type Message,
  privately,
} from "../../discord/reply.ts";
import { exportData } from "../matches/personal-data.ts";
import { amendBlocks, blocksOf, setBlock } from "../players/blocks.ts";
import { enrol, saveSession } from "../players/people.ts";
import { sessions } from "../players/session.ts";
import { relist } from "../standings/ladder.ts";
import { privacyMessage } from "./embed.ts";
import { erase } from "./erasure.ts";

/** Looking stores nothing. */
export async function privacyPanel({ tx, t, interaction }: Context): Promise<Message> {
  const { id } = interaction.person;
  const { everyone, blocked } = await blocksOf(tx, id);
  const hidden = (await tx.get(sessions, id))?.hidden ?? false;
  return privacyMessage(t, { closed: everyone, hidden, blocked: blocked.length });
}

async function panel(ctx: Context, content?: string): Answer {
  return inPlace({ ...(await privacyPanel(ctx)), content });
}

export async function onRefuseChallenges(
  ctx: Context,
  { on }: Fields<"refuse-challenges">,
): Answer {
  await amendBlocks(ctx.tx, ctx.interaction.person.id, { everyone: on });
  return panel(ctx);
}

export async function onHide(ctx: Context, { on }: Fields<"hide">): Answer {
  const { tx, interaction } = ctx;
  const session = await enrol(tx, interaction.person, interaction.guildId);
  await relist(tx, saveSession(tx, { ...session, hidden: on }));
  return panel(ctx);
}

function blocking(on: boolean) {
  return async (ctx: Context, _: object, { values: [otherId] }: ClickInput): Answer => {
    if (!otherId) return panel(ctx);
    const refusal = await setBlock(ctx.tx, ctx.interaction.person.id, otherId, on);
    return refusal ?? panel(ctx, ctx.t.privacy[on ? "blocked" : "unblocked"](userMention(otherId)));
  };
}

export const onBlock = blocking(true);
export const onUnblock = blocking(false);

export async function onUnblockAll(ctx: Context): Answer {
  await amendBlocks(ctx.tx, ctx.interaction.person.id, { blocked: [] });
  return panel(ctx);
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
