import type * as v from "valibot";
import { onLanding, type Outcome } from "../changes/outcome";
import type { CardContent } from "../content/card-content";
import type { Preview } from "../content/preview";
import type { Data } from "../data/json";
import type { Guarded } from "../visibility/restricted";
import type { ActorDoc } from "../world/documents";
import { findActor } from "../world/lookup";
import type { World } from "../world/world";
import {
  actionName,
  type ActionTraits,
  type AnyAction,
  type CardContext,
  type Judged,
  type None,
  type Parsed,
  type Situation,
  type Snapshot,
} from "./action";
import type { ChoiceTable, Chosen } from "./choice";

/** What an action with no dice does, worked out in one go. */
export interface Plan<Facts = None, Subject = unknown>
  extends Omit<Snapshot<Facts, Subject>, "facts">, Pick<Outcome<Facts>, "changes" | "requests"> {
  facts?: Facts;
  preview?: Guarded<Preview>;
}

export interface DicelessAction<
  Subject,
  Choices extends ChoiceTable,
  Facts extends v.ObjectEntries,
> extends ActionTraits<Subject, Choices, Facts> {
  /** Facts that are read once, and stay as they are when a GM overrules. `plan` is given them. */
  fixedFacts?(situation: Omit<Situation<Subject, Chosen<Choices>>, "user">): Parsed<Facts>;
  /** Reads the world, or refuses. It is asked for the dialog, and again as the action lands. */
  plan(
    situation: Omit<Situation<Subject, Chosen<Choices>>, "user"> &
      Pick<CardContext, "audience" | "userId"> & { facts: Parsed<Facts> },
  ): Plan<Parsed<Facts>, Subject> | Promise<Plan<Parsed<Facts>, Subject>>;
  /** With none, the card has the action's name. */
  cardContent?(step: Judged<Subject, Chosen<Choices>, Parsed<Facts>> & { world: World }): Guarded<CardContent>;
}

const UNSENT: Pick<CardContext, "audience" | "userId"> = { audience: { whisper: [], blind: false }, userId: "" };

/** An action that leaves nothing to chance, and has no outcome for a GM to overrule. */
export function defineDicelessAction<
  Subject extends ActorDoc | null,
  Choices extends ChoiceTable = None,
  Facts extends v.ObjectEntries = None,
>(action: DicelessAction<Subject, Choices, Facts>): AnyAction;
export function defineDicelessAction(action: DicelessAction<ActorDoc | null, ChoiceTable, v.ObjectEntries>): AnyAction {
  return {
    cardContent: () => ({ title: actionName(action.id) }),
    ...action,
    async snapshot(situation) {
      const fixed = action.fixedFacts?.(situation) ?? {};
      const userId = situation.user.id;
      const { facts = fixed, ...rest } = await action.plan({ ...situation, ...UNSENT, userId, facts: fixed });
      return { ...rest, facts };
    },
    preview: async (situation) => (await action.plan({ ...situation, ...UNSENT })).preview ?? {},
    judge: () => "done",
    resolve({ actor: stepActor, choices, facts: fixed, audience, userId }) {
      async function replan(world: World): Promise<Outcome<Data>> {
        const actor = action.actor(findActor(world, stepActor?.uuid));
        const { facts, changes, requests } = await action.plan({
          world,
          actor,
          choices,
          facts: fixed,
          audience,
          userId,
        });
        return { facts, changes, requests };
      }
      return { changes: [onLanding(replan)] };
    },
  };
}
