import type { Faces } from "../../dice";
import { audienceFor } from "../cards/audience";
import type { Mode } from "../cards/record";
import type { Question } from "../content/fields";
import type { Data } from "../data/json";
import type { Order, Receipt } from "../ledger/command";
import type { GoesOn } from "../ledger/progress";
import { Refusal } from "../text/refusal";
import type { ActorDoc, MessageDoc } from "../world/documents";
import type { Audience, Throw, Viewer } from "../world/world";

/** What the hooks are told of an action, or of the answer to a request. */
export interface ActionEvent {
  id: string;
  actor: ActorDoc | null;
  choices: Readonly<Data>;
}

/** One user's tab, from which they act. */
export interface Client extends Viewer {
  /** Who this user has chosen to show their rolls to. */
  readonly chosenMode: Mode;
  /** Whether anything listens to `afterAction`, and so must find each step on its card before the next is begun. */
  readonly hasListeners: boolean;
  /** Resolves once all that the user has typed is saved, so that an action sees it. */
  saved(): Promise<void>;
  /** Opens a dialog. It resolves to the values, or to `null` if it is dismissed. */
  showDialog(question: Question): Promise<Data | null>;
  /** Throws on this client, so that manual dice work, and shows the dice to the audience alone. */
  throwDice(thrown: Throw, audience: Audience): Promise<Faces>;
  /** Whether a throw is down at once, and waits for neither a person nor an animation. */
  landsAtOnce(throwing: Promise<unknown>): Promise<boolean>;
  /**
   * Has an order carried out exactly once. It resolves when this client has the card as the order left it or, if it
   * `goesOn`, perhaps as soon as it has the changes.
   */
  send(order: Order, goesOn?: GoesOn): Promise<Receipt>;
  warn(message: string): void;
  /** `false` cancels it. */
  beforeAction(event: ActionEvent): boolean;
  afterAction(event: ActionEvent, card: MessageDoc): void;
}

/** The mode for a new card from this user. Nothing is hidden from a GM, so their blind roll is a private one. */
export function currentMode({ chosenMode, user }: Client): Mode {
  return chosenMode === "blind" && user.isGM ? "gm" : chosenMode;
}

/** Runs `work`, turning a refusal into a notification and `null`. */
export async function catchRefusal<Value>(
  client: Pick<Client, "warn">,
  work: () => Promise<Value>,
): Promise<Value | null> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    client.warn(error.message);
    return null;
  }
}

/** Throws whatever dice this user may. The applier throws the rest. */
export async function throwOwnDice(client: Client, thrown: Throw | undefined, audience: Audience): Promise<Faces> {
  if (!thrown || thrown.isShuffle || (thrown.hidden && !client.user.isGM)) return [];
  return client.throwDice(thrown, thrown.hidden ? audienceFor(client.world, "gm", client.user.id) : audience);
}
