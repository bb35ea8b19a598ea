import type { AnyAction } from "../actions/action";
import { importRows } from "./import";
import { moveItem } from "./move";
import { moveBar } from "./move-bar";
import { requestRolls } from "./request";

/** The actions that belong to no game. */
export const SHARED_ACTIONS: readonly AnyAction[] = [importRows, moveBar, moveItem, requestRolls];
