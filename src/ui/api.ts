// The public interface. docs/macros.md describes it.
import * as dice from "../dice";
import { act, undo } from "../foundry";

export const api = { act, undo, dice };

export type SorceriesApi = typeof api;
