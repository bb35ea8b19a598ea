import { refuse } from "../engine";
import { reportRefusals, world } from "../foundry";

export async function openSheet(document: unknown): Promise<void> {
  const sheet = typeof document === "object" && document !== null && "sheet" in document && document.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

/** Handles a `data-action="openLinked"` button, which names a document in `data-uuid`. */
export async function openLinked(_event: unknown, button: HTMLElement): Promise<void> {
  await reportRefusals(async () => {
    await openSheet((await world.load(button.dataset.uuid ?? "")) ?? refuse("refusals.linkGone"));
  });
}
