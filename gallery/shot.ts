import type { MessageView, View } from "../src/demo/server/protocol.ts";

/** One screen, as one member saw it. Plain data, which the page is built from. */
export interface Shot {
  language: string;
  feature: string;
  title: string;
  /** By the fake clock. */
  takenAt: number;
  /** The people and channels that it may mention. */
  view: View;
  /** Its attachments are `data:` URLs. */
  message: MessageView;
}

/** The message with its times moved, so that "in 60 seconds" still reads so. */
export function asOf(now: number, { message, takenAt }: Shot): MessageView {
  const shift = Math.round((now - takenAt) / 1000);
  const moved = JSON.stringify(message).replace(/<t:(\d+)/g, (_, at) => `<t:${Number(at) + shift}`);
  return { ...JSON.parse(moved), createdAt: now };
}
