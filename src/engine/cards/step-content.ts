// What a step's action has to say of it.
import * as v from "valibot";
import { actionName, type Judged, stringsKey } from "../actions/action";
import { choosingFor, formOf } from "../choices/form";
import { readChoices } from "../choices/parse";
import type { CardContent, Offer, Prompt } from "../content/card-content";
import { gamesIn } from "../fights/fights";
import { actionWithId } from "../games/registry";
import { localize } from "../text/localize";
import { Refusal } from "../text/refusal";
import { type Guarded, Restricted, shownTo, shownToGm } from "../visibility/restricted";
import type { ActorDoc } from "../world/documents";
import { findActor } from "../world/lookup";
import type { Viewer, World } from "../world/world";
import { FOREIGN_HARM } from "./offers";
import { inOwnWords, type Step } from "./record";

/** A step as its action sees it, or `undefined` if it has no verdict yet or the action won't take what it stores. */
export function judgedStep(step: Step): Judged<ActorDoc | null> | undefined {
  const action = actionWithId(step.action);
  const choices = readChoices(action, step.choices);
  const facts = v.safeParse(v.object(action.facts ?? {}), step.facts);
  const { name, verdict, faces = [] } = step;
  if (!choices || !facts.success || verdict === undefined) return undefined;
  const actor = step.actor === undefined ? null : { uuid: step.actor, name };
  return { actor, choices, facts: facts.output, verdict, faces };
}

/**
 * For any viewer. A step that is still a request has only its name to give. `isMixed` is whether a fight has the
 * characters of two games.
 */
export function stepContent(world: World, step: Step, isMixed = hasMixedFight): Guarded<CardContent> {
  try {
    const judged = judgedStep(inOwnWords(step));
    if (judged)
      return withForeignHarm(actionWithId(step.action).cardContent({ world, ...judged }), () => isMixed(world));
  } catch (error) {
    // A card that can't be put into words must still be saved, named and undone.
    console.error(error);
  }
  return { title: actionName(step.action) };
}

function hasMixedFight(world: World): boolean {
  return world.all("Combat").some((combat) => gamesIn(combat).length > 1);
}

function withForeignHarm(content: Guarded<CardContent>, isMixed: () => boolean): Guarded<CardContent> {
  if (content instanceof Restricted || !("title" in content) || content.harm === undefined) return content;
  if (!isMixed()) return content;
  const limit = shownToGm<CardContent>(content).offers?.find((offer) => offer.limit)?.limit;
  // Whoever may not know the amount is not offered it.
  const offers = (harm: Guarded<number | undefined>): Guarded<Offer | undefined> => {
    if (typeof harm === "object") return new Restricted(harm.visibility, offers(harm.value), offers(harm.otherwise));
    const label = localize("fight.offerHarm", { amount: harm ?? 0 });
    return harm ? { label, action: FOREIGN_HARM, choices: { amount: harm }, forOtherGames: true, limit } : undefined;
  };
  const withOffer = (own: typeof content.offers): typeof content.offers =>
    own && "visibility" in own
      ? new Restricted(own.visibility, withOffer(own.value), withOffer(own.otherwise))
      : [...(own ?? []), offers(content.harm)];
  return { ...content, offers: withOffer(content.offers) };
}

export function contentFor(viewer: Pick<Viewer, "world" | "user">, step: Step): CardContent {
  return shownTo<CardContent>(viewer, stepContent(viewer.world, step));
}

/** How a request reads, or `null` if its actor, or anything that it names, is gone. */
export function promptFor(viewer: Viewer, step: Step): Prompt | null {
  try {
    return readPrompt(viewer, inOwnWords(step));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return null;
  }
}

function readPrompt(viewer: Viewer, step: Step): Prompt | null {
  const action = actionWithId(step.action);
  const [found, choices] = [findActor(viewer.world, step.actor), readChoices(action, step.choices)];
  if (!found || !choices) return null;
  const actor = action.actor(found);
  if (action.prompt) return shownTo<Prompt>(viewer, action.prompt({ world: viewer.world, actor, choices }));

  const fields = formOf(action, choosingFor(viewer, action, actor, choices));
  const opensDialog = fields.some(({ name }) => !(name in step.choices));
  return {
    text: actionName(action.id),
    answers: [{ label: localize(`${stringsKey(action.id)}.confirm`), opensDialog }],
  };
}
