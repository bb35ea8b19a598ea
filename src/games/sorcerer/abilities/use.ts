import { findAbility } from "../demons/abilities";
import { damageChoice } from "../harm/strike";
import { scoreChoice } from "../rolling/choices";
import type { Move } from "../rolling/rules";
import { ASSAULTS } from "./assaults";
import { abilityChoices } from "./rules";
import { otherTalent, TALENTS } from "./talents";

const rolls = [...ASSAULTS, ...TALENTS];

/** Uses an ability, one's own or conferred. Its effect says which roll that is. */
export const useAbility: Move = {
  verb: "use",
  choices: { ...abilityChoices, score: scoreChoice("will"), damage: damageChoice },
  rolls,
  rollFor(world, actor, { item }) {
    const effect = findAbility(world, actor, String(item))?.item.system.effect;
    return rolls.find(({ kind }) => kind === effect) ?? otherTalent;
  },
};
