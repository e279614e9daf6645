import { html, nothing, type TemplateResult } from "lit";
import type { Component } from "../../fake-discord/limits/components.ts";
import type { MessageView } from "../server/protocol.ts";
import { moveFocus, placeMenu } from "./menu.ts";
import type { Tab } from "./tab.ts";

type Button = Extract<Component, { type: 2 }>;
type Select = Exclude<Component, Button>;
type SelectOption = Extract<Component, { type: 3 }>["options"][number];

const STYLES = ["", "primary", "secondary", "success", "danger"];

/** Controls are kept by position, so an edit leaves the focus where it was. */
export function controls(tab: Tab, { id, rows }: MessageView): TemplateResult[] {
  return rows.map(
    ({ components }, row) =>
      html`<div class="row">${components.map((component, column) => {
        const place = `${id}-${row}-${column}`;
        return component.type === 2
          ? button(tab, id, place, component)
          : select(tab, id, place, component);
      })}</div>`,
  );
}

function labelOf({ emoji, label }: Pick<Button, "emoji" | "label">): TemplateResult {
  const icon = html`<span class="emoji" aria-hidden=${Boolean(label)}>${emoji?.name}</span>`;
  return html`${emoji ? icon : nothing}${label ? html`<span class="label">${label}</span>` : nothing}`;
}

function button(tab: Tab, message: string, place: string, it: Button): TemplateResult {
  const { disabled, custom_id: customId } = it;
  const click = () => {
    if (!disabled) void tab.use(place, { kind: "click", message, customId });
  };
  // With `disabled` itself, the button would drop the keyboard's focus.
  return html`<button class="button ${STYLES[it.style]}" aria-disabled=${Boolean(disabled)}
    aria-busy=${tab.busy.has(place)} @click=${click}>${labelOf(it)}</button>`;
}

function optionsOf({ view }: Tab, it: Select): SelectOption[] {
  if (it.type === 3) return it.options;
  return [...view.members, view.bot].map(({ id, name }) => ({ label: name, value: id }));
}

function select(tab: Tab, message: string, place: string, it: Select): TemplateResult {
  const options = optionsOf(tab, it);
  const chosen = options.find((option) => option.default);
  const placeholder = it.placeholder || "Make a selection";

  const send = (value: string) => {
    document.getElementById(place)?.hidePopover();
    void tab.use(place, { kind: "select", message, customId: it.custom_id, values: [value] });
  };
  const entry = (option: SelectOption) =>
    html`<button class="entry" aria-current=${option === chosen} @click=${() => send(option.value)}>
      <span>${labelOf(option)}<small>${option.description}</small></span></button>`;

  return html`<button class="select" popovertarget=${it.disabled ? nothing : place}
      aria-label=${placeholder} aria-disabled=${Boolean(it.disabled)} aria-busy=${tab.busy.has(place)}>
      <span class="label">${chosen?.label ?? placeholder}</span>
    </button>
    <div class="menu" id=${place} popover @beforetoggle=${placeMenu} @keydown=${moveFocus}>
      ${options.map(entry)}
    </div>`;
}
