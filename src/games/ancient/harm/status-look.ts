import type { ActionCall, ConditionKind, None } from "../../../engine";

/** How a condition that goes with a status is listed, unless someone has switched that off by hand. */
export function statusLook(id: string, img: string, end: ActionCall): NonNullable<ConditionKind<None>["look"]> {
  return (world, _condition, bearer) =>
    bearer.statuses.has(id) ? { name: world.statusName(id), img, end } : undefined;
}
