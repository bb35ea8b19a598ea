import * as v from "valibot";
import {
  automaticRequest,
  type Choosing,
  defineAction,
  type FieldOption,
  itemChoice,
  itemsOf,
  ownItem,
  signed,
} from "../../../engine";
import type { Character } from "../characters";
import { approachChoices } from "../rolling/choices";
import { opponentChoice, opposedRoll } from "../rolling/opposed";
import { type StakeRules, whyTargetDead } from "../rolling/stakes";
import { localize } from "../strings";
import { attackFacts, attackOutcome, attackPreview, attackSnapshot } from "./attacks";

const BARE_HANDS_DAMAGE = 1;

function weaponOptions({ actor }: Choosing<Character>): FieldOption[] {
  const weapons = itemsOf(actor, "awakeningItem").filter(({ system }) => system.damage > 0);
  const options = weapons.map(({ id, name, system }) => ({ value: id, label: name, hint: signed(system.damage) }));
  return weapons.length > 0 ? [{ value: "", label: localize("unarmed") }, ...options] : [];
}

/** Text, "Fighting Abilities": an opposed roll for 1 damage, and more with a weapon. */
export const cuff = defineAction({
  ...opposedRoll("cuff"),
  choices: { ...approachChoices("nerve"), item: itemChoice({ options: weaponOptions }), targets: opponentChoice },
  facts: { ...attackFacts, damage: v.number() },

  snapshot(attacking) {
    const { actor, choices } = attacking;
    const extra = choices.item ? ownItem(actor, "awakeningItem", choices.item).system.damage : 0;
    const damage = BARE_HANDS_DAMAGE + extra;
    const { facts, ...attack } = attackSnapshot(attacking, damage);
    return { ...attack, facts: { ...facts, damage } };
  },

  preview: (attacking) => attackPreview(attacking, localize("actions.cuff.note", { damage: attacking.facts.damage })),

  resolve: (step) => attackOutcome("cuff", step, step.facts.damage),
});

export const cuffStakes: StakeRules = {
  won: ({ targets, damage }) => ({
    requests: targets.map((uuid) => automaticRequest("awakening.harm", { uuid }, { amount: damage })),
  }),
  lapses: whyTargetDead,
};
