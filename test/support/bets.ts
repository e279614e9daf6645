import { vi } from "vitest";
import { openHostedClub } from "./host.ts";

const OPPONENT = { type: 6, name: "rival", description: "Rival" };

/** A hosted club with a `/bet`, whose handler awaits something and then calls `play`. */
export async function openBets({ onAccept = undefined, ...options } = {}) {
  const results = [];
  const hooks = { onResult: (result) => results.push(result), onAccept: vi.fn(onAccept) };
  const club = await openHostedClub({ ...options, attach: { ...hooks, ...options.attach } });
  const { discord, host, command } = club;
  discord.seedCommand({ name: "bet", description: "Bet", options: [OPPONENT] });

  let handle = null;
  host.client.removeAllListeners("interactionCreate").on("interactionCreate", (interaction) => {
    if (!host.rps.owns(interaction)) handle(interaction);
  });
  /** Gives the interaction that `act` makes to `handler`, and resolves to what that gives. */
  function hosting(act, handler) {
    const handled = new Promise((resolve) => {
      handle = (interaction) => resolve(Promise.resolve(interaction).then(handler));
    });
    return { handled, exchange: act() };
  }
  /** `rival` is a member, or "anyone". */
  async function bet(user, rival, more = {}) {
    const { handled, exchange } = hosting(
      () => command(user, "bet", rival?.id ? { rival } : {}),
      (interaction) =>
        host.rps.play(interaction, {
          opponent: interaction.options.getUser("rival") ?? rival,
          ...(rival && { stakes: "100 coins", data: { entry: "ledger-7" }, format: "point" }),
          ...more,
        }),
    );
    return { ...(await handled), message: (await exchange).message };
  }
  return { ...club, hooks, results, hosting, bet };
}
