import * as v from "valibot";
import {
  adjust,
  type Change,
  dataChoice,
  defineDicelessAction,
  isNamedBy,
  itemsOf,
  lapsesWithDeath,
  setAll,
  storedNumber,
} from "../../../engine";
import { asCharacter, type Character, MANA, SEIZED } from "../characters";
import { preparation } from "../preparation";

/** Text, "Seizing Mana": downtime brings back all Mana. Our ruling: it also takes what was seized above the maximum. */
export function restoreMagic(actor: Character, prepare: readonly string[], max = actor.system.mana.max): Change[] {
  return [
    adjust(actor, MANA, max - storedNumber(actor, MANA)),
    adjust(actor, SEIZED, -storedNumber(actor, SEIZED)),
    ...itemsOf(actor, "streetSpell").flatMap((spell) =>
      setAll(spell, preparation(prepare.some((reference) => isNamedBy(spell, reference)))),
    ),
  ];
}

/** The rest of a downtime that had a die. As a step of its own, it isn't done again when a GM overrules the die. */
export const recharge = defineDicelessAction({
  id: "street.recharge",
  passive: true,
  followUp: true,
  actor: asCharacter,
  choices: { prepare: dataChoice(v.array(v.string())) },
  lapses: lapsesWithDeath,
  plan: ({ actor, choices }) => ({ changes: restoreMagic(actor, choices.prepare) }),
});
