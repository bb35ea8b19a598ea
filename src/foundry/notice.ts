import { audienceFor, withoutInlineRolls } from "../engine";
import { renderTemplate } from "./templates";
import { world } from "./world/world";

/** A plain message, with nothing to undo. Only one that quotes no user's text may have `links`. */
export async function whisperToGms(title: string, lines: readonly string[], { links = false } = {}): Promise<void> {
  const html = await renderTemplate("core/notice", { title, lines });
  const content = links ? html : withoutInlineRolls(html);
  await ChatMessage.implementation.create({ content, ...audienceFor(world, "gm", game.user.id) });
}
