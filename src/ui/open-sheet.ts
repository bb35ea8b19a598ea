import { refuse } from "../engine";
import { reportRefusals, world } from "../foundry";

/** A journal's page opens in its journal, since its own sheet is for editing it. */
export async function openSheet(document: unknown): Promise<void> {
  const page = document instanceof JournalEntryPage ? document : undefined;
  const shown = page?.parent ?? document;
  const sheet = typeof shown === "object" && shown !== null && "sheet" in shown && shown.sheet;
  const options = { force: true, ...(page && { pageId: page.id }) };
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render(options);
}

/** Handles a `data-action="openLinked"` button, which names a document in `data-uuid`. */
export async function openLinked(_event: unknown, button: HTMLElement): Promise<void> {
  await reportRefusals(async () => {
    await openSheet((await world.load(button.dataset.uuid ?? "")) ?? refuse("refusals.linkGone"));
  });
}
