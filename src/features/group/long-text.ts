/** Discord's clients draw only the first 200 or so nodes of a text, and the API gives no error. */
const MOST_NODES = 180;

const NODE = /(\\.|`[^`]*`|\*\*|\n|-# |<[^>]*>|\p{Extended_Pictographic}|\p{RI}|\u20e3)/u;

/** Each piece of markup, each emoji, and each stretch of words between them. It errs high. */
const nodesIn = (text: string) => text.split(NODE).filter(Boolean).length;

/** Joins pieces into as few texts as Discord will draw whole. None starts with a break or a comma. */
export function drawnWhole(pieces: readonly string[]): string[] {
  const all: string[] = [];
  let room = 0;
  for (const piece of pieces) {
    const nodes = nodesIn(piece);
    if (nodes <= room) all.push(`${all.pop()}${piece}`);
    else {
      all.push(piece.replace(/^(\n+|, )/, ""));
      room = MOST_NODES;
    }
    room -= nodes;
  }
  return all;
}
