import { choice, format, freeText, integer, role } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { isRefusal, type Refusal, refuse } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import { MINUTE } from "../../runtime/clock.ts";
import { readTypedTime, timeOption } from "../calendar/typed-time.ts";
import { isHost } from "../roles/hosts.ts";
import { lookUpRoles } from "../roles/look-up.ts";
import { offerPrize } from "../roles/offer.ts";
import { isBarred, refuseBarred } from "../servers/bars.ts";
import { isChannelGone } from "../servers/channels.ts";
import { inServer } from "../servers/guards.ts";
import type { Setting } from "../servers/settings.ts";
import { showTournament } from "./handlers.ts";
import { eventLines, findEvent, unfitForTournament } from "./list.ts";
import { isOrganiser, openLobby } from "./lobby.ts";
import { eventsIn, noSlotFor, ORGANISERS, type Slots, slots } from "./slots.ts";
import { type Style, styleOf } from "./style.ts";
import { NAME_LENGTH, STARTS_MINUTES, type Tournament } from "./tournament.ts";

export const organisersSetting: Setting<Slots["organisers"]> = {
  async lines(ctx, guildId) {
    const { tx, t } = ctx;
    const { organisers } = await slots.of(tx, guildId);
    const series = (await eventsIn(tx, guildId)).filter((each) => each.series);
    const lines = await Promise.all(
      series.map(async (each) => {
        const gone = await isChannelGone(ctx, guildId, each.series?.parentId ?? each.channelId);
        return eventLines(ctx, each, gone);
      }),
    );
    return [
      `🏆 ${t.tournaments.organisers({ who: t.tournaments.who[organisers] })}`,
      ...lines.flat().map((line) => `> ${line}`),
    ];
  },
  option: {
    name: "organisers",
    kind: choice(ORGANISERS, (t, who) => t.tournaments.who[who]),
    about: (t) => t.tournaments.commands.organisers,
    set: ({ tx }, guildId, organisers) => slots.amend(tx, guildId, { organisers }).then(() => null),
  },
};

/** Why this member may not open another event, or not one that is `lasting`. */
async function mayNotOpen(
  ctx: Context,
  guildId: string,
  events: readonly Tournament[],
  { official, lasting }: { readonly official: boolean; readonly lasting: boolean },
): Promise<Refusal | null> {
  const { tx, interaction } = ctx;
  const { organisers } = await slots.of(tx, guildId);
  if (!official && organisers === "managers") return refuse("tournaments", "managers-organise");
  if (await isBarred(tx, guildId, interaction.person.id)) return refuseBarred();
  const full = noSlotFor(events, official);
  if (full || official) return full;
  if (lasting) return refuse("tournaments", "hosts-only");
  const own = await Promise.all(events.map((each) => isOrganiser(tx, each, interaction.person.id)));
  return own.includes(true) ? refuse("tournaments", "one-each") : null;
}

export function tournamentCommand(styles: readonly Style[]) {
  const options = styles.flatMap(({ name: style, option }) =>
    option ? [{ ...option, style }] : [],
  );
  return subcommand({
    name: "tournament",
    options: {
      format,
      name: freeText(NAME_LENGTH),
      starts: integer(STARTS_MINUTES),
      at: timeOption,
      repeat: choice(["weekly"], (t) => t.tournaments.weekly),
      role,
      style: choice(
        styles.map(({ name }) => name),
        (t, name) => styles.find((each) => each.name === name)?.label(t) ?? name,
      ),
      ...Object.fromEntries(options.map(({ name, kind }) => [name, kind])),
    },
    texts: (t) => ({
      ...t.tournaments.commands.tournament,
      ...Object.fromEntries(options.map(({ name, about }) => [name, about(t)])),
    }),
    run: inServer(async (ctx, guildId, asked) => {
      const { tx, interaction } = ctx;
      const {
        format = "game",
        name,
        starts,
        at,
        repeat,
        role,
        style = styles[0]?.name ?? "",
      } = asked;
      const given = new Map(Object.entries(asked).filter(([, value]) => value !== undefined));
      const events = await eventsIn(tx, guildId);
      if (given.size === 0 && events.length > 0) return findEvent(ctx, events);

      const stray = options.find((each) => given.has(each.name) && each.style !== style);
      if (stray)
        return refuse("tournaments", "other-style", { option: stray.name, style: stray.style });
      if (at !== undefined && starts !== undefined) return refuse("tournaments", "at-and-starts");
      if (repeat && at === undefined) return refuse("tournaments", "repeat-needs-at");
      const option = given.get(options.find((each) => each.style === style)?.name ?? "");
      const official = await isHost(ctx);
      // The roles are asked for now, so that Discord is waited for once.
      const [unfit] = await Promise.all([
        unfitForTournament(ctx),
        role && lookUpRoles(ctx, guildId),
      ]);
      const refusal =
        styleOf(tx, { style }).unfit?.(format, option) ??
        unfit ??
        (await mayNotOpen(ctx, guildId, events, { official, lasting: Boolean(repeat ?? role) })) ??
        (role && (await offerPrize(ctx, guildId, role)));
      if (refusal) return refusal;
      const repeats = repeat !== undefined;
      const time = at === undefined ? null : await readTypedTime(ctx, guildId, at, { repeats });
      if (time && isRefusal(time)) return time;

      const opened = await openLobby(tx, interaction, {
        style,
        option,
        guildId,
        format,
        name,
        startsAt: time?.at ?? (starts === undefined ? null : tx.now + starts * MINUTE),
        zone: time?.zone ?? null,
        repeats,
        official,
        role: role?.id ?? null,
      });
      return showTournament(ctx, opened, "public");
    }),
  });
}
