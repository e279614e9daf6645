import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Completion } from "../server/protocol.ts";
import { arrowStep } from "./menu.ts";
import { botCompletes, type Suggestion, type Suggestions, suggest } from "./suggestions.ts";
import type { Tab } from "./tab.ts";

/** The message box and its command picker. */
export class Composer {
  readonly #tab: Tab;
  #line = "";
  /** The bot's suggestions for the line as it stands. */
  #completions: readonly Completion[] = [];
  #sending = false;
  #pickerShut = false;
  /** The suggestion reached with the arrow keys. */
  #reached: number | null = null;

  constructor(tab: Tab) {
    this.#tab = tab;
    tab.compose = (line) => this.#pick(line);
  }

  focus(): void {
    document.getElementById("box")?.focus();
  }

  async send(line: string): Promise<void> {
    if (!line.trim()) return;
    this.#sending = true;
    this.#write("");
    const problem = await this.#tab.act({ kind: "send", channel: this.#tab.channel.id, line });
    this.#sending = false;
    if (problem) {
      // The line comes back to be mended, unless the next is already begun.
      this.#line ||= line;
      this.#tab.hint = problem;
      this.#pickerShut = true;
    }
    this.#tab.render();
    this.#tab.showLatest();
  }

  view(): TemplateResult {
    const { name, direct } = this.#tab.channel;
    const { offered, active } = this.#picker();
    const label = `Message ${direct ? "@" : "#"}${name}`;
    const type = ({ target }: Event) =>
      target instanceof HTMLInputElement && this.#write(target.value);

    return html`<div class="composer" aria-busy=${this.#sending}>
      ${offered ? this.#pickerView(offered, active) : nothing}
      ${this.#tab.hint ? html`<div class="hint" role="alert">${this.#tab.hint}</div>` : nothing}
      <div class="box">
        <button aria-label="Commands" tabindex="-1" @click=${() => this.#pick("/")}>+</button>
        <input id="box" role="combobox" autocomplete="off" autocapitalize="off" spellcheck="false"
          maxlength="2000" enterkeyhint="send" aria-label=${label} placeholder=${label}
          aria-expanded=${offered !== null} aria-controls="suggestions"
          aria-activedescendant=${active === null ? nothing : `suggestion-${active}`}
          .value=${live(this.#line)} @input=${type} @keydown=${(key: KeyboardEvent) => this.#press(key)}>
        <button aria-label="Send" tabindex="-1" @click=${() => this.send(this.#line)}>➤</button>
      </div>
    </div>`;
  }

  #pickerView({ title, items }: Suggestions, active: number | null): TemplateResult {
    const entry = ({ label, detail, line }: Suggestion, place: number) =>
      html`<div class="entry" role="option" id="suggestion-${place}"
        aria-selected=${place === active} @click=${() => this.#pick(line)}>
        <span>${label}</span><small>${detail}</small></div>`;
    return html`<div class="picker"><h2>${title}</h2>
      <div id="suggestions" role="listbox" tabindex="-1" aria-label=${title}>${items.map(entry)}</div>
    </div>`;
  }

  #picker() {
    const { commands } = this.#tab.channel;
    const offered = this.#pickerShut ? null : suggest(commands, this.#line, this.#completions);
    const first = offered?.eager && offered.items.length > 0 ? 0 : null;
    return { offered, active: this.#reached ?? first };
  }

  #write(line: string): void {
    this.#line = line;
    this.#tab.hint = null;
    this.#reached = null;
    this.#pickerShut = false;
    this.#completions = [];
    this.#tab.render();
    if (botCompletes(this.#tab.channel.commands, line)) void this.#complete(line);
  }

  async #complete(line: string): Promise<void> {
    const completions = await this.#tab.complete(line);
    if (line !== this.#line) return;
    this.#completions = completions;
    this.#reached = null;
    this.#tab.render();
  }

  #pick(line: string): void {
    this.#write(line);
    this.focus();
  }

  #press(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const { offered, active } = this.#picker();
    const items = offered?.items ?? [];
    const step = arrowStep(event);
    const picks = event.key === "Enter" ? active !== null : event.key === "Tab" && !event.shiftKey;
    const picked = picks ? items[active ?? 0] : undefined;

    if (picked) this.#pick(picked.line);
    else if (event.key === "Enter") void this.send(this.#line);
    else if (event.key === "Escape") this.#pickerShut = true;
    else if (step && items.length > 0) {
      this.#reached = ((active ?? (step > 0 ? -1 : 0)) + step + items.length) % items.length;
    } else return;

    event.preventDefault();
    this.#tab.render();
    document.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }
}
