import { html, render } from "lit";
import { messageView } from "../../src/demo/page/message.ts";
import { Tab } from "../../src/demo/page/tab.ts";
import { THEMES } from "../../src/demo/page/theme.ts";
import { asOf, type Shot } from "../shot.ts";

/** Put in when the page is bundled. */
declare const SHOTS: Shot[];

const SHOTS_PER_SHEET = 8;

/** No bot is behind these controls. */
class StillTab extends Tab {
  override async use(): Promise<void> {}
}

const languages = [...new Set(SHOTS.map(({ language }) => language))];
const asked = new URLSearchParams(location.search);
const chosen = {
  language: asked.get("language") ?? languages[0] ?? "",
  theme: asked.get("theme") ?? "dark",
};

const choices = (of: keyof typeof chosen, values: string[]) =>
  values.map(
    (value) => html`<a href=${`?${new URLSearchParams({ ...chosen, [of]: value })}`}
      aria-current=${value === chosen[of]}>${value}</a>`,
  );

function figure(shot: Shot, place: number) {
  // One message may be shot many times, and its id names its menus.
  const message = { ...asOf(Date.now(), shot), id: `${shot.feature}-${place}` };
  return html`<figure><figcaption>${shot.feature} · ${shot.title}</figcaption>
    <div class="phone" lang=${shot.language}>${messageView(new StillTab(shot.view, () => {}), message)}</div>
  </figure>`;
}

const shots = SHOTS.filter(({ language }) => language === chosen.language);
const sheets = [...new Set(shots.map(({ feature }) => feature))].flatMap((feature) => {
  const figures = shots.filter((shot) => shot.feature === feature).map(figure);
  return Array.from(
    { length: Math.ceil(figures.length / SHOTS_PER_SHEET) },
    (_, n) => html`<section class="sheet" data-name="${feature}-${n + 1}">
      ${figures.slice(n * SHOTS_PER_SHEET, (n + 1) * SHOTS_PER_SHEET)}</section>`,
  );
});

document.documentElement.dataset.theme = chosen.theme;
render(
  html`<nav class="choices">${choices("language", languages)} · ${choices("theme", THEMES)}</nav>${sheets}`,
  document.body,
);
