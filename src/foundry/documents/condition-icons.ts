// Conditions on a token. Each client draws its own unsaved effects, so a secret one shows only to those who may know.
import { CONDITIONS_PATH, conditionsOn, conditionsShown } from "../../engine";
import { alwaysShown } from "../compat";
import { engineDoc } from "../world/documents";
import { viewer } from "../world/viewer";

let preparing = 0;

/** Foundry may ask for an actor's effects while it builds the world, when no other document can be looked up. */
export function whilePreparing(prepare: () => void): void {
  preparing++;
  try {
    prepare();
  } finally {
    preparing--;
  }
}

export function conditionIcons(actor: Actor.Implementation): ActiveEffect.Implementation[] {
  const bearer = engineDoc("Actor", actor);
  if (preparing > 0 || conditionsOn(bearer).length === 0) return [];
  return conditionsShown(viewer, bearer)
    .filter(({ needsNoIcon }) => !needsNoIcon)
    .map(({ name, img }) => new ActiveEffect.implementation({ name, img, ...alwaysShown() }, { parent: actor }));
}

export function redrawConditionIcons(actor: Actor.Implementation, changes: object): void {
  if (!foundry.utils.hasProperty(changes, CONDITIONS_PATH)) return;
  for (const token of actor.getActiveTokens()) token.renderFlags.set({ redrawEffects: true });
}
