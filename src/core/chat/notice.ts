import { renderTemplate } from "../templates";
import { withoutInlineRolls } from "../text";
import { audienceFor } from "./audience";

/** A plain message, with nothing to undo. */
export async function whisperToGms(title: string, lines: readonly string[]): Promise<void> {
  const content = withoutInlineRolls(await renderTemplate("core/notice", { title, lines }));
  await ChatMessage.implementation.create({ content, ...audienceFor("gm", game.user.id) });
}
