import { render } from "lit";
import { Composer } from "./composer.ts";
import { layout } from "./layout.ts";
import { follow, Tab } from "./tab.ts";
import { restoreTheme } from "./theme.ts";
import { keepTimesTicking, setTimeAhead } from "./time.ts";

let page: { tab: Tab; composer: Composer } | undefined;

function renderPage(): void {
  if (!page) return;
  const { tab, composer } = page;
  setTimeAhead(tab.view.ahead ?? 0);
  document.title = `${tab.view.me.name} · ${tab.channel.name} · ${tab.view.server.name}`;
  render(layout(tab, composer), document.body);
}

restoreTheme();
keepTimesTicking();
follow((view) => {
  if (page) page.tab.receive(view);
  else if (view) {
    const tab = new Tab(view, renderPage);
    page = { tab, composer: new Composer(tab) };
    renderPage();
    // On a phone, focus would raise the keyboard over the welcome.
    if (matchMedia("(pointer: fine)").matches) page.composer.focus();
  }
});
