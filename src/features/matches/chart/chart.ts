import pLimit from "p-limit";
import type { Message } from "../../../discord/reply.ts";
import type { Story } from "../../../game/match/story.ts";
import { chartSvg } from "./svg.ts";

const NAME = "chart.png";

/** A backlog longer than this gets no charts, so that results are not kept waiting. */
const MOST_WAITING = 100;

/** One at a time: the thread pool also looks up Discord's address for clicks. */
const inTurn = pLimit(1);

async function toPng(svg: string): Promise<Buffer> {
  const { renderAsync } = await import("@resvg/resvg-js");
  return (await renderAsync(svg, { font: { loadSystemFonts: false } })).asPng();
}

/** The finished board with its chart, and a caption that says whose chance the line is. */
export async function withChart(board: Message, story: Story, caption: string): Promise<Message> {
  if (inTurn.pendingCount >= MOST_WAITING) throw new RangeError("Too many charts are waiting");
  const data = await inTurn(() => toPng(chartSvg(story)));
  return {
    ...board,
    embeds: board.embeds?.map((embed) => ({
      ...embed,
      description: `${embed.description}\n\n${caption}`,
      image: { url: `attachment://${NAME}` },
    })),
    files: [{ name: NAME, data }],
  };
}
