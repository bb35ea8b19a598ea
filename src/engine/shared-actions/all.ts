import type { AnyAction } from "../actions/action";
import { clearAway, keep } from "./clear-away";
import { giveCondition } from "./condition";
import { endGeneralConditions } from "./end-conditions";
import { takeForeignHarm } from "./foreign-harm";
import { actTogether } from "./group";
import { importRows } from "./import";
import { moveItem } from "./move";
import { moveBar } from "./move-bar";
import { passTime } from "./pass-time";
import { requestRolls } from "./request";
import { takeCondition, takeConditions } from "./take-condition";
import { useItem } from "./use-item";

/** The actions that belong to no game. */
export const SHARED_ACTIONS: readonly AnyAction[] = [
  [importRows, moveBar, moveItem, requestRolls, useItem],
  [actTogether, clearAway, keep, takeForeignHarm],
  [giveCondition, takeCondition, takeConditions, endGeneralConditions, passTime],
].flat();
