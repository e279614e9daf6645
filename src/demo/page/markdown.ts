import { html, type TemplateResult } from "lit";
import type { DirectiveResult } from "lit/directive.js";
import { guard } from "lit/directives/guard.js";
import { type MarkdownNode, parseMarkdown } from "./parse-markdown.ts";
import type { Tab } from "./tab.ts";
import { timestamp } from "./time.ts";

type Piece = TemplateResult | string;

const MESSAGE_LINK =
  /^https:\/\/(?:\w+\.)?discord(?:app)?\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?$/;

/** Discord's markdown as elements. All text is bound as text, so none of it can become HTML. */
export function markdown(tab: Tab, text: string): DirectiveResult {
  return guard([text, tab.view.me.locale], () => pieces(tab, parseMarkdown(text)));
}

/** The channel and message that a link leads to, if they are on the practice server. */
function destination(tab: Tab, url: string) {
  const [, channelId, messageId] = MESSAGE_LINK.exec(url) ?? [];
  const channel = tab.view.channels.find(({ id }) => id === channelId);
  return channel && { channel, messageId };
}

function link(tab: Tab, url: string, label: unknown, className = ""): TemplateResult {
  const here = destination(tab, url);
  if (here) {
    const jump = (event: Event) => {
      event.preventDefault();
      tab.open(here.channel, here.messageId);
    };
    const address = tab.addressOf(tab.view.me.name, here.channel);
    return html`<a class=${className} href=${address} @click=${jump}>${label}</a>`;
  }
  if (!/^https?:\/\//i.test(url)) return html`<span class=${className}>${label}</span>`;
  return html`<a class=${className} href=${url} target="_blank" rel="noreferrer">${label}</a>`;
}

/** The parser cuts text at every symbol, and so through the middle of an emoji. */
function pieces(tab: Tab, nodes: MarkdownNode[]): Piece[] {
  const joined: Piece[] = [];
  for (const next of nodes.map((node) => piece(tab, node))) {
    const last = joined.at(-1);
    if (typeof last === "string" && typeof next === "string") joined.splice(-1, 1, last + next);
    else joined.push(next);
  }
  return joined;
}

const mention = (text: string) => html`<span class="mention">${text}</span>`;

function piece(tab: Tab, node: MarkdownNode): Piece {
  const { me, bot, members, channels, roles, server } = tab.view;
  const inner = Array.isArray(node.content) ? pieces(tab, node.content) : node.content;
  switch (node.type) {
    case "br":
      return "\n";
    case "strong":
      return html`<strong>${inner}</strong>`;
    case "em":
      return html`<em>${inner}</em>`;
    case "underline":
      return html`<u>${inner}</u>`;
    case "strikethrough":
      return html`<s>${inner}</s>`;
    case "inlineCode":
      return html`<code>${inner}</code>`;
    case "blockQuote":
      return html`<blockquote>${inner}</blockquote>`;
    case "heading":
      return html`<div class="heading" role="heading" aria-level=${node.level}>${inner}</div>`;
    case "subtext":
      return html`<small>${inner}</small>`;
    case "list":
      return html`<ul>${node.items.map((item: MarkdownNode[]) => html`<li>${pieces(tab, item)}</li>`)}</ul>`;
    case "link":
      return link(tab, node.target, inner);
    case "url":
    case "autolink": {
      const here = destination(tab, node.target);
      return here
        ? link(tab, node.target, `#${here.channel.name}${here.messageId ? " › 💬" : ""}`, "mention")
        : link(tab, node.target, inner);
    }
    case "user":
      return mention(
        `@${[bot, ...members].find(({ id }) => id === node.id)?.name ?? "unknown-user"}`,
      );
    case "channel": {
      const name = channels.find(({ id }) => id === node.id)?.name;
      const url = `https://discord.com/channels/${server.id}/${node.id}`;
      return name ? link(tab, url, `#${name}`, "mention") : mention("#unknown");
    }
    case "role":
      return mention(`@${roles.find(({ id }) => id === node.id)?.name ?? "deleted-role"}`);
    case "everyone":
    case "here":
      return mention(`@${node.type}`);
    case "slashCommand":
      return html`<button class="mention" @click=${() => tab.compose(`/${node.fullName} `)}>/${node.fullName}</button>`;
    case "emoji":
      return `:${node.name}:`;
    case "timestamp":
      return timestamp(node.timestamp, node.format ?? "f", me.locale);
    default:
      return typeof inner === "string" ? inner : html`${inner}`;
  }
}
