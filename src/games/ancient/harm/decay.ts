import * as v from "valibot";
import { carriedBy, defineDicelessAction, type ItemDoc, itemsOf, remove, set, storedNumber } from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { localize } from "../strings";
import { sourceChoice, whyShakenOff } from "./sources";

/** Their weapons, and the gear that armours them. Text, "Special Effects": nothing living decays, so claws stay. */
function armsOf(actor: Character): ItemDoc[] {
  const isArmour = (gear: ItemDoc): boolean =>
    carriedBy(gear).some(
      ({ trigger, changes = [] }) =>
        trigger === "worn" && changes.some(({ path, by }) => path === "system.armour" && by > 0),
    );
  return [
    ...itemsOf(actor, "ancientWeapon").filter(({ system }) => !system.innate),
    ...itemsOf(actor, "ancientGear").filter(isArmour),
  ];
}

/** Text, "Special Effects": what the target carries falls apart within three turns, so this waits on the card. */
export const decay = defineDicelessAction({
  id: "ancient.decay",
  passive: true,
  actor: asCharacter,
  choices: { spell: sourceChoice },
  facts: { isBare: v.optional(v.boolean(), false) },

  lapses: ({ actor, choices }) => whyShakenOff(actor, choices.spell),
  plan({ actor }) {
    const arms = armsOf(actor);
    return {
      facts: { isBare: storedNumber(actor, "system.armour") === 0 && arms.length === 0 },
      changes: [set(actor, "system.armour", 0), ...arms.map(remove)],
    };
  },
  prompt: () => ({ text: localize("actions.decay.prompt"), answers: [{ label: localize("actions.decay.confirm") }] }),
  cardContent: ({ facts }) => ({
    title: localize("actions.decay.name"),
    lines: [localize(facts.isBare ? "actions.decay.nothing" : "actions.decay.done")],
  }),
});
