import { html, nothing, type TemplateResult } from "lit";
import type { App, ChannelView, Person, RoleView } from "../server/protocol.ts";
import { moveFocus, placeMenu } from "./menu.ts";
import { avatar } from "./message.ts";
import type { Tab } from "./tab.ts";
import { chooseTheme, currentTheme, THEMES } from "./theme.ts";

export function channelList(tab: Tab): TemplateResult {
  const { server, channels, bot } = tab.view;
  const entry = (channel: ChannelView) =>
    html`<button class="item" aria-current=${channel === tab.channel} @click=${() => tab.open(channel)}>
      ${channel.direct ? avatar(tab, bot) : html`<span class="hash" aria-hidden="true">${channel.parentId ? "↳" : "#"}</span>`}
      <span class="label">${channel.name}</span>
    </button>`;
  const withThreads = (channel: ChannelView) => [
    channel,
    ...channels.filter(({ parentId }) => parentId === channel.id).reverse(),
  ];
  const textChannels = channels.filter(({ direct, parentId }) => !direct && !parentId);
  return html`<nav aria-label="Channels">
    <div class="bar">${server.name}</div>
    <h2>Text channels</h2>
    ${textChannels.flatMap(withThreads).map(entry)}
    <h2>Direct messages</h2>
    ${channels.filter(({ direct }) => direct).map(entry)}
  </nav>`;
}

export function memberList(tab: Tab): TemplateResult {
  const { me, members, roles, server, locales } = tab.view;
  const roleTag = ({ name }: RoleView) => html`<span class="tag role">${name}</span>`;
  const entry = (member: Person) =>
    html`<div class="member"><a class="item" href=${tab.addressOf(member.name)} aria-current=${member.id === me.id}>
      ${avatar(tab, member)}<span class="label">${member.name}</span>
      <span class="tags">${member.manager ? html`<span class="tag">Manager</span>` : nothing}
      ${roles.filter(({ holderIds }) => holderIds.includes(member.id)).map(roleTag)}</span>
    </a>${appsMenu(tab, member)}</div>`;
  const language = (label: string, of: "member" | "server", current: string) =>
    setting(label, locales, current, languageName, (locale) =>
      tab.act({ kind: "language", of, locale }),
    );
  return html`<aside aria-label="Members and settings">
    <h2>Play as</h2>
    ${members.map(entry)}
    <small>Open a member in a new tab to play both sides.</small>
    <div class="settings">
      ${skipButtons(tab)}
      ${language("Your language", "member", me.locale)}
      ${language("Server language", "server", server.locale)}
      ${setting("Theme", THEMES, currentTheme(), capitalised, chooseTheme)}
    </div>
  </aside>`;
}

function skipButtons(tab: Tab): TemplateResult | typeof nothing {
  if (tab.view.ahead === null) return nothing;
  const button = (by: "hour" | "day") =>
    html`<button aria-busy=${tab.busy.has(by)} @click=${() => tab.skip(by)}>+1 ${by}</button>`;
  return html`<div class="skip" role="group" aria-label="Skip ahead">
    Skip ahead ${button("hour")}${button("day")}
  </div>`;
}

/** What Discord shows under Apps, on a right click or a long press. */
function appsMenu(tab: Tab, member: Person): TemplateResult | typeof nothing {
  const { apps } = tab.channel;
  if (apps.length === 0) return nothing;
  const id = `apps-${member.id}`;
  const entry = ({ name, label }: App) =>
    html`<button class="entry" popovertarget=${id} @click=${() => tab.runApp(name, member.id)}>${label}</button>`;
  return html`<button class="more" popovertarget=${id} aria-label="Apps for ${member.name}">⋯</button>
    <div class="menu" id=${id} popover @beforetoggle=${placeMenu} @keydown=${moveFocus}>
      <small>Apps</small>${apps.map(entry)}
    </div>`;
}

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

const languageNames = new Intl.DisplayNames("en", {
  type: "language",
  languageDisplay: "standard",
});
const languageName = (locale: string) => languageNames.of(locale) ?? locale;

function setting(
  label: string,
  values: string[],
  current: string | undefined,
  nameOf: (value: string) => string,
  choose: (value: string) => unknown,
): TemplateResult {
  const change = ({ target }: Event) => target instanceof HTMLSelectElement && choose(target.value);
  return html`<label>${label}<select aria-label=${label} @change=${change}>${values.map(
    (value) =>
      html`<option value=${value} .selected=${value === current}>${nameOf(value)}</option>`,
  )}</select></label>`;
}
