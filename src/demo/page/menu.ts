const GAP = 4;
const LEAST_WIDTH = 200;

/** Puts a menu against its button, on the side with more room. */
export function placeMenu({ currentTarget: menu }: Event): void {
  if (!(menu instanceof HTMLElement) || !menu.previousElementSibling) return;
  const { top, bottom, right, width: own } = menu.previousElementSibling.getBoundingClientRect();
  const width = Math.max(own, LEAST_WIDTH);
  const above = top > innerHeight - bottom;
  Object.assign(menu.style, {
    left: `${Math.max(right - width, 0)}px`,
    width: `${width}px`,
    top: above ? "auto" : `${bottom + GAP}px`,
    bottom: above ? `${innerHeight - top + GAP}px` : "auto",
  });
  requestAnimationFrame(() => entriesOf(menu)[0]?.focus());
}

export function moveFocus(event: KeyboardEvent): void {
  const step = arrowStep(event);
  if (!step || !(event.currentTarget instanceof HTMLElement)) return;
  event.preventDefault();
  const entries = entriesOf(event.currentTarget);
  const at = entries.findIndex((entry) => entry.matches(":focus"));
  entries.at((at + step) % entries.length)?.focus();
}

export const arrowStep = ({ key }: KeyboardEvent) =>
  key === "ArrowDown" ? 1 : key === "ArrowUp" ? -1 : 0;

const entriesOf = (menu: HTMLElement) => [...menu.querySelectorAll("button")];
