import { userMention } from "discord.js";
import { hashOf } from "../../db/secret.ts";
import { action } from "../../discord/button-id.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { askToConfirm } from "../../discord/controls.ts";
import type { ClickInput } from "../../discord/interaction.ts";
import { isRefusal, refuse } from "../../discord/refusal.ts";
import {
  type Answer,
  type Context,
  inPlace,
  type Message,
  privately,
} from "../../discord/reply.ts";
import { switchPings, wantsPings } from "../pings/switch.ts";
import { amendBlocks, type Blocks, blocksOf } from "../players/blocks.ts";
import { listingChanged, onRestricted } from "../players/hooks.ts";
import { sessions } from "../players/session.ts";
import {
  blockAction,
  eraseAction,
  exportAction,
  hideAction,
  pingsAction,
  privacyMessage,
  refuseChallengesAction,
  unblockAction,
  unblockAllAction,
} from "./embed.ts";
import { erase } from "./erasure.ts";
import { exportData } from "./export.ts";

const MOST_BLOCKS = 100;

/** Looking stores nothing. */
async function panel(ctx: Context, content?: string): Promise<Message> {
  const choices = await blocksOf(ctx.tx, ctx.interaction.person.id);
  return { ...privacyMessage(ctx.t, choices, await wantsPings(ctx)), content };
}

export const privacyCommand = subcommand({
  name: "privacy",
  options: {},
  texts: (t) => t.privacy.commands.privacy,
  run: async (ctx) => privately(await panel(ctx)),
});

async function restrict({ tx, interaction }: Context, changes: Partial<Blocks>) {
  await amendBlocks(tx, interaction.person.id, changes);
  for (const listener of tx.hooks(onRestricted)) await listener(tx, interaction.person.id);
}

function blocking(on: boolean) {
  return async (ctx: Context, _: object, { values: [otherId] }: ClickInput): Answer => {
    const { tx, t, interaction } = ctx;
    const { id } = interaction.person;
    if (!otherId) return inPlace(await panel(ctx));
    if (on && id === otherId) return refuse("privacy", "block-self");
    const other = await hashOf(tx, otherId);
    const rest = (await blocksOf(tx, id)).blocked.filter((each) => each !== other);
    if (on && rest.length >= MOST_BLOCKS)
      return refuse("privacy", "too-many-blocks", { most: MOST_BLOCKS });
    await restrict(ctx, { blocked: on ? [...rest, other] : rest });
    return inPlace(
      await panel(ctx, t.privacy[on ? "blocked" : "unblocked"]({ mention: userMention(otherId) })),
    );
  };
}

const confirmEraseAction = action("confirm-erase", {});

export const PRIVACY_BUTTONS = [
  refuseChallengesAction.handledBy(async (ctx, { on }) => {
    await restrict(ctx, { everyone: on });
    return inPlace(await panel(ctx));
  }),
  hideAction.handledBy(async (ctx, { on }) => {
    const { tx, interaction } = ctx;
    await amendBlocks(tx, interaction.person.id, { hidden: on });
    const session = await tx.get(sessions, interaction.person.id);
    if (session) for (const listener of tx.hooks(listingChanged)) await listener(tx, session);
    return inPlace(await panel(ctx));
  }),
  pingsAction.handledBy(async (ctx, { on }) => {
    const said = await switchPings(ctx, on);
    return isRefusal(said) ? said : inPlace(await panel(ctx, said));
  }),
  blockAction.handledBy(blocking(true)),
  unblockAction.handledBy(blocking(false)),
  unblockAllAction.handledBy(async (ctx) => {
    await amendBlocks(ctx.tx, ctx.interaction.person.id, { blocked: [] });
    return inPlace(await panel(ctx));
  }),
  exportAction.handledBy(async ({ tx, t, interaction }) => {
    const data = Buffer.from(JSON.stringify(await exportData(tx, interaction.person.id), null, 2));
    return privately({
      content: t.privacy.exported,
      files: [{ name: "rochambeau-data.json", data }],
    });
  }),
  eraseAction.handledBy(async ({ t }) =>
    askToConfirm(t, t.privacy.askErase, confirmEraseAction, {}),
  ),
  confirmEraseAction.handledBy(async ({ tx, t, interaction }) => {
    await erase(tx, interaction.person.id);
    return inPlace({ content: t.privacy.erased });
  }),
];
