import type { Copies, MessageRef } from "./message-ref.ts";

// For the `servers` and `withoutServer` of a table whose records are shown.

interface Posted extends Copies {
  readonly calls?: readonly { readonly on: MessageRef }[];
}

const serverOf = ({ guildId }: MessageRef) => guildId;

export const serversShowing = ({ copies, replaced, calls = [] }: Posted) =>
  copies.map(serverOf).concat(
    replaced.map(serverOf),
    calls.map(({ on }) => on.guildId),
  );

export function notShownIn<T extends Posted>(record: T, guildId: string): T {
  const elsewhere = (message: MessageRef) => message.guildId !== guildId;
  return {
    ...record,
    copies: record.copies.filter(elsewhere),
    replaced: record.replaced.filter(elsewhere),
    calls: record.calls?.filter(({ on }) => elsewhere(on)),
  };
}
