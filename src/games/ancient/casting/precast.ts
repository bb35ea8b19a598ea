import * as v from "valibot";
import {
  basis,
  defineDicelessAction,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  only,
  setAll,
  thoseWhoKnow,
} from "../../../engine";
import { asCharacter } from "../characters";
import { circleName } from "../spells/rules";
import { slotOf, vacancy, vacate } from "../spells/slots";
import { discardSpells, isSecretSpell, spellsOf } from "../spells/spells";
import { localize } from "../strings";
import { checkReady, lossWarnings, spellBeingShaped } from "./shaping";

/** Text, "Pre-casting Spells": a finished spell waits to be released, and each Circle has room for one. */
export const precast = defineDicelessAction({
  id: "ancient.precast",
  actor: asCharacter,
  choices: { item: itemChoice() },
  facts: { ...ITEM_FACTS, circle: v.number() },
  plan({ world, actor, choices }) {
    const spell = spellBeingShaped(world, actor, choices.item);
    checkReady(spell);
    const { circle } = spell.system;
    const displaced = spellsOf(world, actor, "held").filter(({ system }) => system.circle === circle);
    return {
      facts: { ...itemFacts(spell), circle },
      secret: isSecretSpell(world, spell),
      builtOn: [basis(spell), vacancy(actor, slotOf(circle))],
      warnings: lossWarnings(displaced),
      preview: { heading: { text: spell.name, img: spell.img }, notes: [localize("actions.precast.note")] },
      changes: [
        ...discardSpells(actor, displaced),
        ...vacate(actor, spell),
        ...setAll(spell, { state: "held", noticed: [] }),
      ],
    };
  },
  cardContent: ({ actor, facts: { name, img, circle } }) => ({
    title: name,
    img,
    tags: [only(thoseWhoKnow(actor), circleName(circle))],
    lines: [localize("actions.precast.done")],
  }),
});
