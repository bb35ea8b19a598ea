import { renderTemplate } from "../templates";
import { withoutInlineRolls } from "../text";
import { audienceFor } from "./audience";

/** A plain message, with nothing to undo. Only one that quotes no user's text may have `links`. */
export async function whisperToGms(title: string, lines: readonly string[], { links = false } = {}): Promise<void> {
  const html = await renderTemplate("core/notice", { title, lines });
  const content = links ? html : withoutInlineRolls(html);
  await ChatMessage.implementation.create({ content, ...audienceFor("gm", game.user.id) });
}
