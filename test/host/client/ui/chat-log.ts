import type { Data } from "../../common/objects";
import { runtime } from "../../common/runtime";
import { escapeHTML, randomID, Semaphore } from "../../common/utils";
import { CONFIG } from "../core/config";
import { button, closest, h, select } from "../core/dom";
import { Hooks } from "../core/hooks";
import { availableModes, modeFor, modeKey, type Audience } from "../core/modes";
import { game, ui } from "../core/state";
import { Roll } from "../dice/roll";
import { ChatMessage } from "../documents/chat-message";
import { AbstractSidebarTab, Panel } from "./panel";

const BATCH = 100;
const NOTIFICATION_MS = 5000;

/** In v14 the log keeps the light theme, whatever the user has chosen. */
function logClasses(): string {
  return `chat-log plain${runtime.generation >= 14 ? " themed theme-light" : ""}`;
}

/** Shows one message. The chat log's actions do not reach it. */
export class ChatPopout extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["chat-popout"],
    position: { width: 300 },
    window: { title: "Message" },
  };

  get #message(): ChatMessage {
    return this.options.message as ChatMessage;
  }
  override get id(): string {
    return `chat-popout-${this.#message.id}`;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    this.#message.apps[this.id] = this;
    return h(
      "ol",
      { class: "plain themed theme-light" },
      this.#message.visible && (await this.#message.renderHTML({ canDelete: false, canClose: true })),
    );
  }
}

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Data = {};
  readonly #queue = new Semaphore(1);
  readonly #log = h("ol", { class: logClasses() });
  readonly #notices = h("ol", { class: logClasses() });
  readonly #earlier = button("showEarlier", "Show earlier messages", { onclick: () => this.renderBatch(BATCH) });
  readonly #scroll = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat", onscroll: () => this.#noteScroll() },
    this.#earlier,
    this.#log,
  );
  /** Ids of the messages above the first that is drawn. */
  readonly #undrawn = game.messages.map(({ id }) => id);

  #isAtBottom = true;
  #lastScrollTop = 0;

  /** As of the last scroll, so a message that has grown since doesn't change it. */
  get isAtBottom(): boolean {
    return this.#isAtBottom;
  }

  #noteScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroll;
    if (clientHeight === 0) return;
    // Scrolling down never leaves the bottom, though a message may have grown before the event came.
    const isNear = scrollHeight - scrollTop - clientHeight < 20;
    this.#isAtBottom = isNear || (this.#isAtBottom && scrollTop >= this.#lastScrollTop);
    this.#lastScrollTop = scrollTop;
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const modes = Object.entries(availableModes()).map(([mode, { label }]): [string, string] => [mode, label]);
    const onchange = ({ target }: Event): unknown =>
      game.settings.set("core", modeKey(), (target as HTMLSelectElement).value);
    const onkeydown = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      this.processMessage(escapeHTML(input.value)).then(
        () => (input.value = ""),
        (error: Error) => ui.notifications.warn(error),
      );
    };
    const input = h("textarea", {
      id: "chat-message",
      "aria-label": "Chat message",
      placeholder: "Message, or /r 2d6",
      onkeydown,
    });
    const mode = select(
      { id: "chat-mode", "aria-label": "Who sees your rolls", onchange },
      modes,
      game.settings.get("core", modeKey()) as string,
    );
    return Promise.resolve([this.#scroll, h("div", { class: "chat-form" }, mode, input)]);
  }

  override _replaceHTML(parts: unknown, content: HTMLElement): void {
    if (content.contains(this.#scroll)) content.querySelector(".chat-form")!.replaceWith((parts as HTMLElement[])[1]!);
    else content.append(...(parts as HTMLElement[]));
  }

  override async _onFirstRender(): Promise<void> {
    document.getElementById("board")!.append(h("div", { id: "chat-notifications" }, this.#notices));
    for (const list of [this.#log, this.#notices]) {
      list.addEventListener("click", onMessageClick);
      list.addEventListener("contextmenu", (event) => popOut(event) && event.preventDefault());
    }
    await this.renderBatch(BATCH);
    await this.scrollBottom();
  }

  renderBatch(size: number): Promise<void> {
    return this.#queue.add(async () => {
      for (const id of this.#undrawn.splice(-size).reverse()) this.#log.prepend(...(await draw(game.messages.get(id))));
      this.#earlier.hidden = !this.#undrawn.length;
    });
  }

  scrollBottom(): Promise<void> {
    this.#scroll.scrollTo(0, this.#scroll.scrollHeight);
    [this.#isAtBottom, this.#lastScrollTop] = [true, this.#scroll.scrollTop];
    return Promise.resolve();
  }

  /** Only a new message scrolls the log, and only for its author or for someone who is at the bottom. */
  postOne(message: ChatMessage, { notify = false } = {}): Promise<void> {
    return this.#queue.add(async () => {
      if (!message.visible) return;
      await this.#redraw(message);
      if (this.isAtBottom || message.isAuthor) await this.scrollBottom();
      if (notify) this.notify(message, { newMessage: true });
    });
  }

  /** While another tab of the sidebar is showing, a new message pops up beside it, even if it is there already. */
  notify(message: ChatMessage, { newMessage = false } = {}): void {
    if (this.active || !newMessage) return;
    void this.#queue.add(async () => {
      const [popUp] = await draw(message);
      if (!popUp) return;
      const key = (popUp.dataset.popUp = randomID());
      this.#notices.append(popUp);
      if (runtime.generation < 14) {
        // Some v13 builds fade it in over an opacity of 0, which an update then inherits without the fade.
        popUp.style.opacity = "0";
        popUp.animate({ opacity: 1 }, { fill: "forwards" });
      }
      const remove = (): void => this.#notices.querySelector(`[data-pop-up="${key}"]`)?.remove();
      setTimeout(() => void this.#queue.add(remove), NOTIFICATION_MS);
    });
  }

  updateMessage(message: ChatMessage): Promise<void> {
    return this.#queue.add(async () => {
      if (!this.#undrawn.includes(message.id)) await this.#redraw(message);
      if (!drawn(this.#notices, message.id)) return;
      const [next] = await draw(message);
      const popUp = drawn(this.#notices, message.id);
      if (!next || !popUp) return popUp?.remove();
      [next.dataset.popUp, next.style.opacity] = [popUp.dataset.popUp, popUp.style.opacity];
      popUp.replaceWith(next);
    });
  }

  deleteMessage(id: string): Promise<void> {
    return this.#queue.add(() => [this.#log, this.#notices].forEach((list) => drawn(list, id)?.remove()));
  }

  async processMessage(line: string): Promise<unknown> {
    const speaker = ChatMessage.getSpeaker();
    if (!line.trim() || !Hooks.call("chatMessage", this, line, { author: game.userId, speaker })) return undefined;
    const [command, prefix, formula = ""] = /^\/(gm|b|blind|s|self|p|public)?r(?:oll)? (.*)/s.exec(line) ?? [];
    if (!command && line.startsWith("/")) throw new Error(`${line.split(" ")[0]} is not a chat command here.`);
    if (!command) return CONFIG.ChatMessage.documentClass.create({ content: line, speaker });
    const audience = (["gm", "blind", "self", "public"] as Audience[]).find(
      (name) => prefix && name.startsWith(prefix),
    );
    const roll = Roll.create(
      formula.replaceAll("&gt;", ">").replaceAll("&lt;", "<"),
      ChatMessage.getSpeakerActor(speaker)?.getRollData(),
    );
    return roll.toMessage({ speaker }, { [modeKey()]: audience && modeFor(audience) });
  }

  async #redraw(message: ChatMessage): Promise<void> {
    const elements = await draw(game.messages.get(message.id));
    const prior = drawn(this.#log, message.id);
    if (prior) prior.replaceWith(...elements);
    else if (elements.length) this.#log.insertBefore(elements[0]!, nextDrawn(this.#log, message));
  }
}

function drawn(list: HTMLElement, id: string): HTMLElement | null {
  return list.querySelector(`:scope > [data-message-id="${id}"]`);
}

/** A message that has only now become visible goes where it belongs, not at the end. */
function nextDrawn(list: HTMLElement, { id }: ChatMessage): Element | null {
  const placeOf = (wanted: string | null): number => game.messages._source.findLastIndex(({ _id }) => _id === wanted);
  const place = placeOf(id);
  let next: Element | null = null;
  for (let each = list.lastElementChild; each; each = each.previousElementSibling) {
    if (placeOf(each.getAttribute("data-message-id")) < place) break;
    next = each;
  }
  return next;
}

async function draw(message: ChatMessage | undefined): Promise<HTMLElement[]> {
  try {
    return message?.visible ? [await message.renderHTML()] : [];
  } catch (error) {
    console.error(`Failed to render the message ${message?.id}:`, error);
    return [];
  }
}

function messageAt(event: Event): ChatMessage | undefined {
  return game.messages.get(closest(event, "[data-message-id]")?.dataset.messageId);
}

function popOut(event: Event): boolean {
  const message = messageAt(event);
  if (message) void (message.apps[`chat-popout-${message.id}`] ?? new ChatPopout({ message })).render({ force: true });
  return !!message;
}

function onMessageClick(event: Event): void {
  if (closest(event, "[data-action=deleteMessage]")) void messageAt(event)?.delete();
  if (closest(event, "[data-action=popoutMessage]")) popOut(event);
}
