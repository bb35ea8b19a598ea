import type { Change } from "../../../engine";
import { localize, localizeShared } from "../strings";

/** What these changes do to conditions, secret ones too. It is for their bearer's owners and the GMs. */
export function conditionEffects(changes: readonly Change[]): string[] {
  const endings = changes.flatMap((change) =>
    change.kind === "condition" ? localizeShared("conditions.ends", { name: change.condition.name }) : [],
  );
  return changes.some(({ kind }) => kind === "skipTime") ? [...endings, localize("conditions.aged")] : endings;
}
