import type { Act, ChannelView, Completion, Outcome, View } from "../server/protocol.ts";

const RETRY_MS = 1500;
const DOUBLE_CLICK_MS = 500;
export const STOPPED = "The demo has stopped. Start it again, and this page will reconnect.";

const param = (name: string) => new URLSearchParams(location.search).get(name);
const asMember = (path: string) =>
  `${path}?${new URLSearchParams({ member: param("member") ?? "" })}`;

/** A channel's name in the address, which outlives a restart as an id would not. Threads may share one. */
const slugOf = ({ direct, name, id, parentId }: ChannelView) =>
  direct ? "dm" : parentId ? id : name;

/** Calls `receive` with each new view, and with null when the connection is lost. */
export function follow(receive: (view: View | null) => void): void {
  const socket = new WebSocket(`ws://${location.host}${asMember("/feed")}`);
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = () => {
    receive(null);
    setTimeout(follow, RETRY_MS, receive);
  };
}

/** What one browser tab holds: its member's view, and what is known only here. */
export class Tab {
  view: View;
  connected = true;
  menuOpen = false;
  /** The places of the controls that await an answer. */
  readonly busy = new Set<string>();
  /** What went wrong with the last use of a message's controls, by message id. */
  readonly failures = new Map<string, string>();
  /** What went wrong with the last command. */
  hint: string | null = null;
  readonly render: () => void;
  /** Puts a line in the message box. */
  compose: (line: string) => void = () => {};

  constructor(view: View, render: () => void) {
    this.view = view;
    this.render = render;
  }

  get channel(): ChannelView {
    const { channels } = this.view;
    const channel = channels.find((it) => slugOf(it) === param("channel")) ?? channels[0];
    if (!channel) throw new Error("A member can always see the bot's DM.");
    return channel;
  }

  receive(view: View | null): void {
    if (view && !this.connected) this.#forgetStop();
    this.connected = view !== null;
    if (view && view.takenAt > this.view.takenAt) this.view = view;
    this.render();
  }

  #forgetStop(): void {
    if (this.hint === STOPPED) this.hint = null;
    for (const [id, failure] of this.failures) if (failure === STOPPED) this.failures.delete(id);
  }

  addressOf(member: string, channel = this.channel): string {
    return `/?${new URLSearchParams({ member, channel: slugOf(channel) })}`;
  }

  open(channel: ChannelView, messageId?: string): void {
    history.replaceState(null, "", this.addressOf(this.view.me.name, channel));
    this.menuOpen = false;
    this.render();
    const message = messageId && document.getElementById(messageId);
    if (message) {
      message.scrollIntoView({ block: "center" });
      message.animate({ backgroundColor: ["#5865f255", "transparent"] }, 2000);
    } else this.showLatest();
  }

  showLatest(): void {
    // The list is laid out from the bottom, where its scroll position is 0.
    document.querySelector(".scroller")?.scrollTo(0, 0);
  }

  /** Waits, so that nothing slides under the second half of a double click. */
  #reveal(messageId: string): void {
    const scroll = () => document.getElementById(messageId)?.scrollIntoView({ block: "nearest" });
    if (document.querySelector(".scroller")?.scrollTop) setTimeout(scroll, DOUBLE_CLICK_MS);
  }

  /** Runs a command from the Apps menu of `target`. */
  async runApp(name: string, target: string): Promise<void> {
    this.menuOpen = false;
    this.hint = await this.act({ kind: "app", channel: this.channel.id, name, target });
    this.render();
    this.showLatest();
  }

  async skip(by: "hour" | "day"): Promise<void> {
    if (this.busy.has(by)) return;
    this.busy.add(by);
    this.render();
    this.hint = await this.act({ kind: "skip", by });
    this.busy.delete(by);
    this.menuOpen = false;
    this.render();
    this.showLatest();
  }

  /** Resolves to what went wrong, if anything did. */
  async act(act: Act): Promise<string | null> {
    const body = JSON.stringify(act);
    const response = await fetch(asMember("/act"), { method: "POST", body }).catch(() => null);
    if (!response) return STOPPED;
    if (!response.ok) return response.text();
    const { problem, reply, view }: Outcome = await response.json();
    this.receive(view);
    if (reply && "message" in act && reply !== act.message) this.#reveal(reply);
    return problem;
  }

  /** What the bot suggests for the end of a line: nothing, if it cannot be asked. */
  async complete(line: string): Promise<Completion[]> {
    const body = JSON.stringify({ channel: this.channel.id, line });
    const response = await fetch(asMember("/complete"), { method: "POST", body }).catch(() => null);
    return response?.ok ? response.json() : [];
  }

  async use(place: string, act: Act & { message: string }): Promise<void> {
    if (this.busy.has(place)) return;
    this.busy.add(place);
    this.failures.delete(act.message);
    this.render();
    const problem = await this.act(act);
    if (problem) this.failures.set(act.message, problem);
    this.busy.delete(place);
    this.render();
  }
}
