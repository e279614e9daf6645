/**
 * Digits made of strokes on a grid 10 wide and 16 high. The chart has no words, so it needs no
 * font, looks the same on every machine, and suits every language.
 */
const STROKES: Record<string, string> = {
  "0": "M5 0C-1 0-1 16 5 16S11 0 5 0Z",
  "1": "M2 3L6 0V16",
  "2": "M1 3C2-1 9-1 9 4C9 8 3 11 1 16H9",
  "3": "M1 2C4-2 13 2 4.5 7.5C13 9 9 19 1 14.5",
  "4": "M7.5 16V0L.5 11.5H10",
  "5": "M8.5 0H2L1.5 7C11 3 13 20 1 15",
  "6": "M8 0C2 0 .8 6 .8 11A4.3 5 0 1 0 9.4 11A4.3 5 0 0 0 .8 11",
  "7": "M1 0H9L3.5 16",
  "8": "M5 7.4A3.6 3.7 0 1 0 4.99 7.4A4.3 4.3 0 1 0 5 7.4",
  "9": "M2 16C8 16 9.2 10 9.2 5A4.3 5 0 1 0 .6 5A4.3 5 0 0 0 9.2 5",
  "-": "M2 9H8",
  "%": "M10 0L0 16M2 1a2 2.5 0 1 0 .01 0M8 10a2 2.5 0 1 0 .01 0",
};

const ADVANCE = 14;
const SCALE = 1.15;

/** SVG for a figure such as "6-4" or "50%". `anchor` is 0.5 to centre it on `x`, 1 to end there. */
export function figure(
  text: string,
  x: number,
  middle: number,
  anchor: number,
  colour: string,
): string {
  const left = x - anchor * (text.length * ADVANCE - 4) * SCALE;
  const paths = [...text].map(
    (char, at) => `<path transform="translate(${at * ADVANCE})" d="${STROKES[char] ?? ""}"/>`,
  );
  return `<g transform="translate(${left} ${middle - 8 * SCALE}) scale(${SCALE})" stroke="${colour}" stroke-width="2">${paths.join("")}</g>`;
}
