import { defineDicelessAction, itemsOf, remove, set } from "../../../engine";
import { asCharacter } from "../characters";
import { localize } from "../strings";
import { sourceChoice, whyShakenOff } from "./sources";

/** Text, "Special Effects": what the target carries falls apart within three turns, so this waits on the card. */
export const decay = defineDicelessAction({
  id: "ancient.decay",
  passive: true,
  actor: asCharacter,
  choices: { spell: sourceChoice },

  lapses: ({ actor, choices }) => whyShakenOff(actor, choices.spell),
  plan: ({ actor }) => ({ changes: [set(actor, "system.armour", 0), ...itemsOf(actor, "ancientWeapon").map(remove)] }),
  prompt: () => ({ text: localize("actions.decay.prompt"), answers: [{ label: localize("actions.decay.confirm") }] }),
  cardContent: () => ({ title: localize("actions.decay.name"), lines: [localize("actions.decay.done")] }),
});
