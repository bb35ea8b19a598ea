import { loadDocument } from "../lookup";
import { refuse, reportingRefusals } from "../refusal";

export async function openSheet(document: unknown): Promise<void> {
  const sheet = typeof document === "object" && document !== null && "sheet" in document && document.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

/** Handles a `data-action="openLinked"` button, which names a document in `data-uuid`. */
export async function openLinked(_event: PointerEvent, button: HTMLElement): Promise<void> {
  await reportingRefusals(async () => {
    await openSheet((await loadDocument(button.dataset.uuid ?? "")) ?? refuse("refusals.linkGone"));
  });
}
