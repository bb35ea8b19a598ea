import type { Data } from "../../common/objects";
import type { BaseDocument } from "./document";

/**
 * Import Data writes over a document that exists (#12532), as an update and with no mark of its own (#9730).
 * The document keeps its place and its owners (#12726).
 */
export async function importFromJSON(document: BaseDocument, json: string): Promise<void> {
  const cls = document.constructor as typeof BaseDocument;
  const { _id, folder, sort, ownership, ...imported } = new cls(JSON.parse(json) as Data).toObject();
  await document.update(imported, { diff: false, recursive: false });
}
