// What a caster decides, and when each is asked.
import {
  carriedBy,
  type Choosing,
  itemChoice,
  oneOfChoice,
  ownItem,
  required,
  storedNumber,
  targetsChoice,
  toggleChoice,
  wholeChoice,
} from "../../../engine";
import { type Character, MANA, type Spell } from "../characters";
import { lethalChoice } from "../harm/wounds";
import { localize } from "../strings";

type WithSpell = Choosing<Character, { item: string; extraMana?: number; onThing?: boolean }>;

export function spellOf({ actor, choices }: Pick<WithSpell, "actor" | "choices">): Spell {
  return ownItem(actor, "streetSpell", choices.item);
}

function hasMana({ actor }: WithSpell): boolean {
  return storedNumber(actor, MANA) > 0;
}

export const castChoices = {
  item: required(itemChoice()),
  careful: oneOfChoice([true, false], {
    label: "actions.cast.spontaneous",
    style: "buttons",
    options: () => [
      { value: true, label: localize("manners.careful"), hint: localize("actions.cast.carefulHint") },
      { value: false, label: localize("manners.rushed"), hint: localize("actions.cast.rushedHint") },
    ],
    when: (choosing: WithSpell) => hasMana(choosing) && !spellOf(choosing).system.ready,
  }),
  extraMana: wholeChoice({ label: "actions.cast.extraMana", hint: overchargeHint, when: hasMana }),
  otherMana: wholeChoice({ label: "actions.cast.otherMana", when: mayBuyTimeOrElse }),
  onThing: toggleChoice({
    label: "actions.cast.onThing",
    when: (choosing: WithSpell) => spellOf(choosing).system.onThings,
  }),
  targets: targetsChoice({
    fromTokens: true,
    when: (choosing: WithSpell) => !choosing.choices.onThing && affectsOthers(spellOf(choosing)),
  }),
  lethal: { ...lethalChoice, when: (choosing: WithSpell) => dealsDamage(spellOf(choosing)) },
};

function affectsOthers(spell: Spell): boolean {
  const { system } = spell;
  const marksOthers = carriedBy(spell).some(({ trigger }) => trigger !== "user");
  return marksOthers || system.save !== "none" || (system.dice !== "" && system.effect !== "other");
}

/** Where extra Mana brings bigger dice, it brings the time as well. */
function mayBuyTimeOrElse(choosing: WithSpell): boolean {
  const spell = spellOf(choosing);
  const growsDice = spell.system.dice !== "" && spell.system.scales;
  return Number(choosing.choices.extraMana) > 0 && !growsDice && carriedBy(spell).some(({ extra }) => extra);
}

export function dealsDamage({ system }: Spell): boolean {
  return system.dice !== "" && system.effect === "damage";
}

function overchargeHint(choosing: WithSpell): string {
  const { overcharge, dice, scales } = spellOf(choosing).system;
  return overcharge || localize(dice && scales ? "actions.cast.biggerDice" : "actions.cast.askGm");
}
