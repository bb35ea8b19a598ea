// Conditions in a dialog's preview.
import { type CarriedCondition, carriedTags, type Change, type Row, termsLines, type World } from "../../../engine";
import { localizeShared } from "../strings";

/** It says what each does too, since a lesser form changes that. */
export function broughtRows(carried: readonly CarriedCondition[] = []): Row[] {
  return carried.map((each) => ({
    label: each.name,
    text: [...carriedTags("awakening", each), termsLines("awakening", each).join(" ")].filter(Boolean).join(" · "),
  }));
}

/** Who loses which condition by these changes. */
export function endingRows(world: World, changes: readonly Change[]): Row[] {
  return changes.flatMap((change) => {
    if (change.kind !== "condition" || !change.condition.name) return [];
    const text = localizeShared("conditions.ends", { name: change.condition.name });
    return [{ label: world.find(change.doc)?.name ?? "", text }];
  });
}
