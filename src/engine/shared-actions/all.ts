import type { AnyAction } from "../actions/action";
import { award } from "./award";
import { clearAway, keep } from "./clear-away";
import { giveCondition } from "./condition";
import { endGeneralConditions } from "./end-conditions";
import { endEvening } from "./end-evening";
import { takeForeignHarm } from "./foreign-harm";
import { give } from "./give";
import { actTogether } from "./group";
import { importRows } from "./import";
import { loot, openToLoot } from "./loot";
import { moveItem } from "./move";
import { moveBar } from "./move-bar";
import { passTime } from "./pass-time";
import { receiveGift, refuseGift } from "./receive";
import { refresh } from "./refresh";
import { requestRolls } from "./request";
import { showItem } from "./show-item";
import { spend } from "./spend";
import { takeCondition, takeConditions } from "./take-condition";
import { tickClocks } from "./tick";
import { useItem } from "./use-item";

/** The actions that belong to no game. */
export const SHARED_ACTIONS: readonly AnyAction[] = [
  [actTogether, clearAway, keep, takeForeignHarm],
  [importRows, moveBar, moveItem, refresh, requestRolls],
  [useItem, showItem, give, receiveGift, refuseGift, openToLoot, loot],
  [award, spend, endEvening, tickClocks],
  [giveCondition, takeCondition, takeConditions, endGeneralConditions, passTime],
].flat();
