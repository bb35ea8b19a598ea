import type { Stored } from "../../engine";
import { foundryActor, foundryItem } from "../../foundry";
import { rollDataFor, withoutScoreRolls } from "./roll-data";

/** Rich text with its links made live. Its inline rolls read the scores of whoever holds it. */
export function enrich(
  html: string,
  { secrets, relativeTo }: { secrets: boolean; relativeTo?: Stored },
): Promise<string> {
  const rollData = rollDataFor(relativeTo);
  const holder = foundryActor(relativeTo) ?? foundryItem(relativeTo) ?? undefined;
  const { implementation } = foundry.applications.ux.TextEditor;
  return implementation.enrichHTML(withoutScoreRolls(html, rollData), {
    secrets,
    relativeTo: holder,
    rollData,
  });
}
