import { CardModel } from "../data/card";
import { themeOf } from "../game";
import { renderTemplate } from "../templates";
import { t } from "../text";
import { isVeiled } from "./audience";
import { bindButtons } from "./buttons";
import { readCard } from "./record";
import { cardView } from "./view";

/** Draws each card from its data, for the user who is looking. */
export class SorceriesMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** The applier is every card's author, and Foundry shows authors their whispers. Only the audience should see. */
  override get visible(): boolean {
    const isShutOut = this.whisper.length > 0 && !this.whisper.includes(game.user.id);
    return super.visible && !(this.system instanceof CardModel && isShutOut);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (!content || !(this.system instanceof CardModel) || !this.visible) return html;
    const record = readCard(this);
    if (!record) {
      content.append(t("card.unreadable"));
      return html;
    }
    html.classList.add("sorceries", themeOf(record.steps[0]));
    // Foundry's header lists everyone that a whisper went to.
    if (isVeiled(game.user, record)) html.replaceChildren(content);
    content.innerHTML = await renderTemplate("core/card", await cardView(record));
    bindButtons(this, content, record);
    return html;
  }
}
