import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Composer } from "./composer.ts";
import { markdown } from "./markdown.ts";
import { avatar, messageView } from "./message.ts";
import { channelList, memberList } from "./sidebars.ts";
import { STOPPED, type Tab } from "./tab.ts";

export function layout(tab: Tab, composer: Composer): TemplateResult {
  const { me, welcome } = tab.view;
  const { name, direct, messages } = tab.channel;
  const sign = direct ? "@" : "#";
  const toggleMenu = () => {
    tab.menuOpen = !tab.menuOpen;
    tab.render();
  };

  return html`<div class="banner" role="status" ?data-stopped=${!tab.connected}>
      ${tab.connected ? "A practice server on your computer. Not Discord." : STOPPED}
    </div>
    <div class="app" ?data-menu=${tab.menuOpen}>
      <header class="bar">
        <button class="toggle" aria-label="Channels and members" aria-expanded=${tab.menuOpen}
          @click=${toggleMenu}>☰</button>
        <span class="hash" aria-hidden="true">${sign}</span><h1>${name}</h1>
        <span class="me">${avatar(tab, me)}<span class="label">${me.name}</span></span>
      </header>
      ${channelList(tab)}
      <main>
        <div class="scroller"><div role="log" aria-label="Messages">
          <section class="welcome">
            <div class="badge" aria-hidden="true">${sign}</div>
            <h2>${direct ? name : `Welcome to #${name}!`}</h2>
            <p class="text">${markdown(tab, welcome.text)}</p>
            <button class="button primary" @click=${() => composer.send(welcome.command)}>
              Send ${welcome.command}
            </button>
          </section>
          ${repeat(
            messages,
            ({ id }) => id,
            (message) => messageView(tab, message),
          )}
        </div></div>
        ${composer.view()}
      </main>
      ${memberList(tab)}
    </div>`;
}
