import type { Message } from "../../../discord/reply.ts";
import type { Story } from "../../../game/match/story.ts";
import { toPng } from "./png.ts";
import { chartSvg } from "./svg.ts";

const NAME = "chart.png";

/** A backlog longer than this gets no charts, so that results are not kept waiting. */
const MOST_WAITING = 100;

let waiting = 0;
let turn: Promise<unknown> = Promise.resolve();

/** One at a time: the thread pool also looks up Discord's address for clicks. */
function renderInTurn(story: Story): Promise<Buffer> {
  if (waiting >= MOST_WAITING) return Promise.reject(new RangeError("Too many charts are waiting"));
  waiting += 1;
  const png = turn.then(() => toPng(chartSvg(story)));
  turn = Promise.allSettled([png]).then(() => {
    waiting -= 1;
  });
  return png;
}

/** The finished board with its chart, and a caption that says whose chance the line is. */
export async function withChart(board: Message, story: Story, caption: string): Promise<Message> {
  const data = await renderInTurn(story);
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
