import { expect, test } from "vitest";
import { withPicture } from "../../src/discord/picture.ts";

const svgOf = (inside) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20">${inside}</svg>`;
const draw = async (svg) =>
  (await withPicture({ embeds: [{}] }, { name: "a.png", svg, alt: "A" })).files[0].data;

test("words are drawn, in the bot's own font and in both weights", async () => {
  const insides = ["", '<text y="15">Ann</text>', '<text y="15" font-weight="bold">Ann</text>'];
  const pictures = await Promise.all(insides.map((inside) => draw(svgOf(inside))));
  expect(new Set(pictures.map((png) => png.toString("hex"))).size).toBe(3);
});

test("a picture that has not changed is not drawn again", async () => {
  const svg = svgOf('<circle r="5"/>');
  const [first, second] = await Promise.all([draw(svg), draw(svg)]);
  expect(second).toBe(first);
  expect(await draw(svg)).toBe(first);
});

test("a picture that cannot be drawn fails alone", async () => {
  const [bad, good] = await Promise.allSettled([draw("<svg"), draw(svgOf('<circle r="6"/>'))]);
  expect(bad.status).toBe("rejected");
  expect(good.value.toString("latin1", 1, 4)).toBe("PNG");
});
