import "@skyra/discord-components-core/discord-embed-description.js";
import "@skyra/discord-components-core/discord-embed-fields.js";
import "@skyra/discord-components-core/discord-embed-footer.js";
import { DiscordEmbed } from "@skyra/discord-components-core/discord-embed.js";
import { css, html, nothing, type TemplateResult } from "lit";
import type { EmbedView } from "../server/protocol.ts";
import { link, markdown } from "./markdown.ts";
import type { Tab } from "./tab.ts";
import { shortTime } from "./time.ts";

type Fields = NonNullable<EmbedView["fields"]>;

// The library's frame, in the page's theme and able to shrink to a phone.
DiscordEmbed.elementStyles.push(css`
  :host .discord-left-border { background: var(--stripe, var(--line)); }
  :host .discord-embed-wrapper { background: var(--side); border-color: var(--line); }
`);

/** Inline fields share a row of twelve columns, three at most or two beside a thumbnail. */
function columnsOf(fields: Fields, most: number): number[] {
  const rows: Fields[] = [];
  for (const field of fields) {
    const row = rows.at(-1);
    if (field.inline && row?.[0]?.inline && row.length < most) row.push(field);
    else rows.push([field]);
  }
  return rows.flatMap((row) => row.map(() => 12 / row.length));
}

/** Titles and pictures go in by slot, since the library's own take no markdown and no alt text. */
export function embedView(tab: Tab, embed: EmbedView): TemplateResult {
  const { author, title, url, description, color, footer, timestamp, image } = embed;
  const fields = embed.fields ?? [];
  const columns = columnsOf(fields, embed.thumbnail ? 2 : 3);
  const linked = (address: string | null | undefined, label: unknown) =>
    address ? link(tab, address, label) : label;
  const part = (className: string, content: unknown) =>
    html`<discord-embed-description slot="description" class="text ${className}"
      >${content}</discord-embed-description>`;
  const foot = [footer?.text, timestamp && shortTime(timestamp, tab.view.me.locale)]
    .filter(Boolean)
    .join(" • ");

  return html`<discord-embed
    .style=${color ? `--stripe: #${color.toString(16).padStart(6, "0")}` : ""}
    .thumbnail=${embed.thumbnail?.url}>
    ${author ? part("embed-author", linked(author.url, author.name)) : nothing}
    ${title ? part("embed-title", linked(url, markdown(tab, title))) : nothing}
    ${description ? part("embed-description", markdown(tab, description)) : nothing}
    ${
      fields.length > 0
        ? html`<discord-embed-fields slot="fields">${fields.map(
            ({ name, value }, place) => html`<div class="field" data-columns=${columns[place]}>
              <div class="text field-name">${markdown(tab, name)}</div>
              <div class="text">${markdown(tab, value)}</div>
            </div>`,
          )}</discord-embed-fields>`
        : nothing
    }
    ${image ? html`<img slot="fields" class="picture" src=${image.url} alt=${image.alt ?? image.name}>` : nothing}
    ${foot ? html`<discord-embed-footer slot="footer"><span class="lines">${foot}</span></discord-embed-footer>` : nothing}
  </discord-embed>`;
}
