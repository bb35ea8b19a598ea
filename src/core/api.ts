// The public interface. docs/macros.md describes it.
import * as dice from "../dice";
import { act, undo } from "./actions/act";
import type { Data } from "./ledger/change";

export const api = { act, undo, dice };
export type SorceriesApi = typeof api;

/** What the hooks are told of an action, or of the answer to a request. */
export interface ActionEvent {
  id: string;
  actor: Actor.Implementation | null;
  choices: Readonly<Data>;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Before the dice are thrown. Returning `false` cancels it. */
      "sorceries.preAct": (event: ActionEvent) => boolean | void;
      /** Once its changes are applied. */
      "sorceries.act": (event: ActionEvent, card: ChatMessage.Implementation) => void;
    }
  }
}
