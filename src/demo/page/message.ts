import { html, nothing, type TemplateResult } from "lit";
import type { FileView, MessageView, Person } from "../server/protocol.ts";
import { controls } from "./controls.ts";
import { embedView } from "./embed.ts";
import { markdown } from "./markdown.ts";
import type { Tab } from "./tab.ts";
import { shortTime } from "./time.ts";

export function avatar({ view }: Tab, { id, name, bot }: Person): TemplateResult {
  if (bot) return html`<img class="avatar" src="icon.svg" alt="">`;
  const hue = view.members.findIndex((member) => member.id === id) * 53 + 340;
  return html`<span class="avatar" aria-hidden="true" data-initial=${[...name][0]}
    .style=${`--hue: ${hue}`}></span>`;
}

function fileView({ name, url, size }: FileView): TemplateResult {
  const amount = size < 1024 ? `${size} bytes` : `${(size / 1024).toFixed(2)} KB`;
  return html`<div class="file"><span aria-hidden="true">📄</span>
    <div><a href=${url} download=${name}>${name}</a><small>${amount}</small></div></div>`;
}

export function messageView(tab: Tab, message: MessageView): TemplateResult {
  const { id, author, origin, content } = message;
  const failure = tab.failures.get(id);
  const dismiss = () => tab.use(id, { kind: "dismiss", message: id });
  const edited = message.edited ? html` <span class="edited">(edited)</span>` : nothing;

  return html`<article class="message" id=${id}
    ?data-private=${message.private} ?data-pinged=${message.pingsMe}>
    ${
      origin
        ? html`<div class="origin">${avatar(tab, origin.user)}
            <span class="label">${origin.user.name}</span> used
            <span class="mention">${origin.command}</span></div>`
        : nothing
    }
    ${avatar(tab, author)}
    <div class="body">
      <header>
        <span class="label">${author.name}</span>
        ${author.bot ? html`<span class="tag">APP</span>` : nothing}
        <time>${shortTime(message.createdAt, tab.view.me.locale)}</time>
      </header>
      ${content ? html`<div class="text content">${markdown(tab, content)}${edited}</div>` : nothing}
      ${message.files.map(fileView)}
      ${message.embeds.map((embed) => embedView(tab, embed))}
      ${controls(tab, message)}
      ${failure ? html`<div class="failure" role="alert">${failure}</div>` : nothing}
      ${
        message.private
          ? html`<small>Only you can see this •
              <button class="plain" aria-busy=${tab.busy.has(id)} @click=${dismiss}>Dismiss message</button></small>`
          : nothing
      }
    </div>
  </article>`;
}
