import * as v from "valibot";
import {
  type CardRecord,
  cardView,
  findDoc,
  localize,
  mayUndo,
  readCard,
  readyToEmptyChat,
  seesOnlyOwnRows,
  type Step,
  stepAt,
  valueAt,
  waitingSteps,
} from "../../engine";
import { CardModel, engineDoc, inform, renderTemplate, viewer, world } from "../../foundry";
import { orElse } from "../guard";
import { enrich } from "../text/enrich";
import { bindButtons } from "./buttons";
import { keepFocus } from "./clicks";
import { announceRequests, keepInView } from "./log";
import { withQueue } from "./queue";

/** What `saveCard` tells every client: the ids of the requests that this update has opened. */
const Opened = v.object({ sorceries: v.object({ opened: v.array(v.number()) }) });

/** The newest drawing of each card, or `null` for one that can't be read. */
const drawings = new WeakMap<object, { record: CardRecord; html: string } | null>();
const shownWithOffers = new WeakSet<object>();
/** This user's own new cards. Foundry would scroll to them for their author, who is the applier. */
const unseenOwn = new WeakSet<object>();

/** A card that can't be drawn says so, and keeps its Undo. Foundry's frame has the button that deletes it. */
async function drawCard(record: CardRecord): Promise<string> {
  const html = await orElse(() => drawWhole(record), "");
  if (html) return html;
  const canUndo = !record.undoneBy && mayUndo(viewer.user, record);
  const undone = record.undoneBy && localize("card.withdrawn");
  return renderTemplate("core/card", { title: localize("card.undrawable"), canUndo, undone });
}

async function drawWhole(record: CardRecord): Promise<string> {
  const view = cardView(viewer, record);
  const item = findDoc(world, "Item", view.about);
  const description = valueAt(item?.system, "description");
  const about =
    item &&
    typeof description === "string" &&
    description &&
    (await enrich(description, { secrets: false, relativeTo: item }));
  return renderTemplate("core/card", { ...view, ...withQueue(record, view.steps), about });
}

/** Draws each card from its data, for the user who is looking. */
export class SorceriesMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Foundry's own button that clears the chat leaves the cards that someone still waits on, and loses no deed. */
  static override async deleteDocuments(
    ...[ids, operation]: Parameters<typeof ChatMessage.deleteDocuments>
  ): ReturnType<typeof ChatMessage.deleteDocuments> {
    if (!operation?.deleteAll) return super.deleteDocuments(ids, operation);
    const settled = (await readyToEmptyChat(world)).map(({ id }) => id);
    const count = world.all("ChatMessage").length - settled.length;
    if (count === 0) return super.deleteDocuments(ids, operation);
    const deleted = settled.length > 0 ? await super.deleteDocuments(settled, { ...operation, deleteAll: false }) : [];
    inform(localize("chronicle.kept", { count }));
    return deleted;
  }

  /** The applier is every card's author, and Foundry shows authors their whispers. Only the audience should see. */
  override get visible(): boolean {
    const isShutOut = this.whisper.length > 0 && !this.whisper.includes(game.user.id);
    return super.visible && !(this.system instanceof CardModel && isShutOut);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    if (!(this.system instanceof CardModel) || !this.visible) return super.renderHTML(options);
    const record = readCard(this);
    drawings.set(this, record && { record, html: await drawCard(record) });
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    // Foundry's header lists everyone that a whisper went to.
    if (content && record && seesOnlyOwnRows(viewer, record)) html.replaceChildren(content);
    keepInView({ always: unseenOwn.delete(this) });
    keepFocus(this.id ?? "", html);
    return html;
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    const record = readCard(this);
    if (record?.user === game.user.id) unseenOwn.add(this);
    super._onCreate(...args);
    if (!record || unseenOwn.has(this)) return;
    const requests = (): Step[] => waitingSteps(world, record).map((id) => stepAt(record, id));
    void orElse(() => announceRequests(this, requests(), { isNew: true }), undefined);
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [, options] = args;
    if (!v.is(Opened, options)) return;
    const { steps = [] } = readCard(this) ?? {};
    const requests = options.sorceries.opened.flatMap((id) => steps[id] ?? []);
    void orElse(() => announceRequests(this, requests, { isNew: false }), undefined);
  }
}

export function hasShownOffer(message: ChatMessage.Implementation): boolean {
  return shownWithOffers.has(message);
}

/** Draws a card again wherever it is showing, if it now reads otherwise. What modules have added to it stays. */
export async function redrawIfChanged(message: ChatMessage.Implementation): Promise<void> {
  const before = drawings.get(message);
  if (!before) return;
  const html = await drawCard(before.record);
  if (html === before.html || drawings.get(message) !== before) return;
  drawings.set(message, { ...before, html });
  for (const card of document.querySelectorAll(`[data-message-id="${message.id}"] .message-content > .card`)) {
    const holder = document.createElement("div");
    holder.innerHTML = html;
    bindButtons(engineDoc("ChatMessage", message), holder);
    card.replaceWith(...holder.children);
  }
}

/** Fills in a card's frame. It listens for Foundry's hook ahead of modules, so that they find the card and can add to it. */
export function fillCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  const content = html.querySelector<HTMLElement>(".message-content");
  const drawing = drawings.get(message);
  if (!content || drawing === undefined || !message.visible) return;
  if (!drawing) return content.append(localize("card.unreadable"));
  html.classList.add("sorceries", drawing.record.game || "sorceries");
  const { secret, steps } = drawing.record;
  if (!secret) html.querySelector(".message-sender")?.setAttribute("data-points-at", steps[0].actor ?? "");
  content.innerHTML = drawing.html;
  if (content.querySelector("[data-action=offer]")) shownWithOffers.add(message);
  bindButtons(engineDoc("ChatMessage", message), content);
}
