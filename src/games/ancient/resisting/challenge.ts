import {
  basis,
  type Choosing,
  defineDicelessAction,
  type Guarded,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  only,
  publicName,
  required,
  set,
  targetsChoice,
  thoseWhoKnow,
  type World,
} from "../../../engine";
import { asCharacter, type Character, pickedCharacters, type Spell } from "../characters";
import { hasEffect } from "../spells/aspects";
import { heldBy, isSecretSpell, ownSpell, spellBeingChosen } from "../spells/spells";
import { localize, refuse, refuseShared, warnIf } from "../strings";
import { dailyCheck } from "./daily-checks";
import { inEffect, mayResist, resistanceRequest } from "./resistance";
import { isWeakWilled } from "./rules";

function thoseHeld(choosing: Choosing<Character>): string[] {
  return heldBy(choosing.world, spellBeingChosen(choosing)).map(({ uuid }) => uuid);
}

/** Against a school that nobody may resist, asking at all is the table's ruling. */
function mayTryAgain(spell: Spell, target: Character): boolean {
  return spell.system.resist !== "magical" || mayResist(inEffect(spell), target);
}

/** These would show what an NPC is, and how weak its will. */
function targetWarnings(world: World, spell: Spell, target: Character): Guarded<string | undefined>[] {
  const name = publicName(world, target);
  return [
    ...warnIf(!mayTryAgain(spell, target), "cannotResist", { name }),
    ...warnIf(spell.system.daily && isWeakWilled(target.system.willpower.max), "resistsOnce", { name }),
  ].map((warning) => only(thoseWhoKnow(target), warning));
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
    const asked = pickedCharacters(world, targets);
    return {
      facts: itemFacts(spell),
      secret: isSecretSpell(world, spell),
      builtOn: [basis(spell, "system.state")],
      warnings: asked.flatMap((target) => targetWarnings(world, spell, target)),
      preview: { heading: { text: spell.name, img: spell.img }, notes: [localize("actions.challenge.note")] },
      changes: [set(spell, "system.checked", dailyCheck(world, spell).day)],
      requests: asked
        .filter((target) => mayTryAgain(spell, target))
        .map((target) => resistanceRequest(actor, inEffect(spell), target)),
    };
  },
  cardContent: ({ facts: { name, img } }) => ({ title: name, img, tags: [localize("actions.challenge.name")] }),
});
