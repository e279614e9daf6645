import "@skyra/discord-components-core/discord-embed-description.js";
import "@skyra/discord-components-core/discord-embed-fields.js";
import "@skyra/discord-components-core/discord-embed-footer.js";
import { DiscordEmbed } from "@skyra/discord-components-core/discord-embed.js";
import { css, html, nothing, type TemplateResult } from "lit";
import type { EmbedView } from "../server/protocol.ts";
import { markdown } from "./markdown.ts";
import type { Tab } from "./tab.ts";

// The library's frame, in the page's theme and able to shrink to a phone.
DiscordEmbed.elementStyles.push(css`
  :host .discord-left-border { background: var(--stripe, var(--line)); }
  :host .discord-embed-wrapper { background: var(--side); border-color: var(--line); }
`);

/** Titles and pictures go in by slot, since the library's own take no markdown and no alt text. */
export function embedView(tab: Tab, embed: EmbedView): TemplateResult {
  const { author, title, description, color, footer, image } = embed;
  const fields = embed.fields ?? [];
  const part = (className: string, content: unknown) =>
    html`<discord-embed-description slot="description" class="text ${className}"
      >${content}</discord-embed-description>`;

  return html`<discord-embed
    .style=${color ? `--stripe: #${color.toString(16).padStart(6, "0")}` : ""}>
    ${author ? part("embed-author", author.name) : nothing}
    ${title ? part("embed-title", markdown(tab, title)) : nothing}
    ${description ? part("embed-description", markdown(tab, description)) : nothing}
    ${
      fields.length > 0
        ? html`<discord-embed-fields slot="fields">${fields.map(
            ({ name, value }) => html`<div class="field">
              <div class="text field-name">${markdown(tab, name)}</div>
              <div class="text">${markdown(tab, value)}</div>
            </div>`,
          )}</discord-embed-fields>`
        : nothing
    }
    ${image ? html`<img slot="fields" class="picture" src=${image.url} alt=${image.alt ?? image.name}>` : nothing}
    ${footer?.text ? html`<discord-embed-footer slot="footer"><span class="lines">${footer.text}</span></discord-embed-footer>` : nothing}
  </discord-embed>`;
}
