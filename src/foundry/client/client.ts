import {
  type ActionEvent,
  type Client,
  findCard,
  type GoesOn,
  type MessageDoc,
  type Mode,
  type Order,
  peekAtCard,
  type Receipt,
} from "../../engine";
import { chosenMode } from "../compat";
import { sendToApplier } from "../relay/relay";
import { asBusy } from "../relay/roll-call";
import { pause, waitUntil } from "../relay/wait";
import { throwDice } from "../rolls/throw";
import { warn } from "../warn";
import { CurrentViewer } from "../world/viewer";
import { world } from "../world/world";
import { savesLanded } from "./save-queue";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Before the dice are thrown. Returning `false` cancels it. */
      "sorceries.preAct": (event: ActionEvent) => boolean | void;
      /** Once its changes are applied. */
      "sorceries.act": (event: ActionEvent, card: MessageDoc) => void;
    }
  }
}

/** How long a card's update may trail the receipt for it. */
const CATCH_UP_MS = 5000;
/** Long enough to load a table from a compendium, and too short for a die to roll or for a person to type one. */
const AT_ONCE_MS = 250;

class FoundryClient extends CurrentViewer implements Client {
  /** The windows are a layer above this one, which hands them over as the system is set up. */
  showDialog: Client["showDialog"] = () => Promise.reject(new Error("The dialogs have not been set up."));
  readonly saved = savesLanded;
  readonly throwDice: Client["throwDice"] = (thrown, audience) => asBusy(throwDice(thrown, audience));
  readonly warn = warn;

  get chosenMode(): Mode {
    return chosenMode();
  }

  get hasListeners(): boolean {
    return (Hooks.events["sorceries.act"]?.length ?? 0) > 0;
  }

  landsAtOnce(throwing: Promise<unknown>): Promise<boolean> {
    return Promise.race([Promise.allSettled([throwing]).then(() => true), pause(AT_ONCE_MS).then(() => false)]);
  }

  async send(order: Order, goesOn?: GoesOn): Promise<Receipt> {
    const receipt = await asBusy(sendToApplier(order, goesOn));
    if (!receipt || "refusal" in receipt) return receipt;
    const hasArrived = (): boolean => {
      const card = findCard(world, receipt.card);
      return card !== null && Number(peekAtCard(card).revision) >= receipt.revision;
    };
    await waitUntil(hasArrived, CATCH_UP_MS);
    return receipt;
  }

  beforeAction(event: ActionEvent): boolean {
    return Hooks.call("sorceries.preAct", event);
  }

  afterAction(event: ActionEvent, card: MessageDoc): void {
    Hooks.callAll("sorceries.act", event, card);
  }
}

/** This tab, as the engine sees it. */
export const client = new FoundryClient();
