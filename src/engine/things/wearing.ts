import { carriedBy } from "../conditions/carried";
import { valueAt } from "../data/paths";
import type { ItemDoc } from "../world/documents";
import { WORN } from "../world/stacks";
import { listAt } from "../world/values";

/** Whether wearing or holding it does anything. A model says so with `isWearable` where its game gives it a rule. */
export function isWearable(item: ItemDoc): boolean {
  const doesSomething =
    carriedBy(item).some(({ trigger }) => trigger === "worn") ||
    listAt(item, "effects").length > 0 ||
    valueAt(item.system, "isWearable") === true;
  return doesSomething && typeof valueAt(item._source, WORN) === "boolean";
}
