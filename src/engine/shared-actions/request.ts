import * as v from "valibot";
import { actionName, type AnyAction, choiceFor, nobody } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { request } from "../changes/outcome";
import { targetsChoice } from "../choices/actors";
import { findTargets } from "../choices/candidates";
import { parseChoices } from "../choices/parse";
import { dataChoice, referenceChoice, required } from "../choices/values";
import { Data } from "../data/json";
import { encounterIfNone } from "../fights/fights";
import { actionWithId, itemTraits, rulesOfAction } from "../games/registry";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import type { ActorDoc, ItemDoc } from "../world/documents";
import { isNamedBy } from "../world/items";

/** An id or a uuid, which would mean nothing to whoever is refused. */
const ITEM_ID = /(?:^|Item\.)[a-zA-Z0-9]{16}$/;

/** The item of this character's that a link means, if any. Of two with one name, it is the one that the action uses. */
function itemMeant(action: AnyAction, actor: ActorDoc, given: string): ItemDoc | undefined {
  const found = actor.items.contents.filter((item) => item.name === given || isNamedBy(item, given));
  return found.find(({ type }) => itemTraits(type).use === action.id) ?? found[0];
}

/** Choices that are meant for anyone, and so give an item by its name, as one character's own. It refuses who can't. */
export function choicesOfCharacter(action: AnyAction, choices: Data, actor: ActorDoc): Data {
  action.actor(actor);
  const choice = choiceFor(action, "item") ?? "";
  const given = choices[choice];
  if (typeof given !== "string" || given === "") return choices;
  const why = ITEM_ID.test(given) ? "refusals.itemGone" : "refusals.noSuchItem";
  const item = itemMeant(action, actor, given) ?? refuse(why, { name: actor.name, item: given });
  return { ...choices, [choice]: item.uuid };
}

/** One card that asks several characters for the same action. */
export const requestRolls = defineDicelessAction({
  id: "core.request",
  gmOnly: true,
  actor: nobody,
  choices: { action: required(referenceChoice()), settled: dataChoice(v.optional(Data, {})), targets: targetsChoice() },
  gameFor: ({ action }) => rulesOfAction(action)?.id,
  form: () => [],
  prerequisites: ({ world, choices: { action, settled } }) =>
    choiceFor(actionWithId(action), "combat") ? encounterIfNone({ world, choices: settled }) : [],
  plan({ world, choices: { action, settled, targets } }) {
    const asked = actionWithId(action);
    if (asked.followUp) refuse("refusals.followUp", { action: actionName(action) });
    parseChoices(asked, settled);
    const actors = findTargets(world, targets);
    if (actors.length === 0) refuse("refusals.noTargets");
    return { requests: actors.map((actor) => request(action, actor, choicesOfCharacter(asked, settled, actor))) };
  },
  cardContent: () => ({ title: localize("core.actions.request.title") }),
});
