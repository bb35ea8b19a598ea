import {
  basis,
  type Choosing,
  defineDicelessAction,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  required,
  set,
  targetsChoice,
} from "../../../engine";
import { asCharacter, type Character, pickedCharacters } from "../characters";
import { hasEffect } from "../spells/aspects";
import { heldBy, isSecretSpell, ownSpell, spellBeingChosen } from "../spells/spells";
import { localize, refuse, refuseShared } from "../strings";
import { dailyCheck } from "./daily-checks";
import { inEffect, resistanceRequest } from "./resistance";

function thoseHeld(choosing: Choosing<Character>): string[] {
  return heldBy(choosing.world, spellBeingChosen(choosing)).map(({ uuid }) => uuid);
}

/** A fresh chance against a running spell: on a new day, on noticing it, or at a warding circle's edge. */
export const challenge = defineDicelessAction({
  id: "ancient.challenge",
  passive: true,
  actor: asCharacter,
  choices: { item: required(itemChoice()), targets: targetsChoice({ suggest: thoseHeld }) },
  facts: ITEM_FACTS,
  plan({ world, actor, choices: { item, targets } }) {
    const spell = ownSpell(world, actor, item);
    if (targets.length === 0) refuseShared("refusals.noTargets");
    const { state, rows, targets: held } = spell.system;
    if (state !== "running") refuse("notRunning");
    if (!hasEffect(rows, "circle") && !targets.every((uuid) => held.includes(uuid))) refuse("notHeld");
    return {
      facts: itemFacts(spell),
      secret: isSecretSpell(world, spell),
      builtOn: [basis(spell, "system.state")],
      preview: { heading: { text: spell.name, img: spell.img }, notes: [localize("actions.challenge.note")] },
      changes: [set(spell, "system.checked", dailyCheck(world, spell).day)],
      requests: pickedCharacters(world, targets).map((target) => resistanceRequest(actor, inEffect(spell), target)),
    };
  },
  cardContent: ({ facts: { name, img } }) => ({ title: name, img, tags: [localize("actions.challenge.name")] }),
});
