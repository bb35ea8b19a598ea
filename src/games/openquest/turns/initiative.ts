import { type Choosing, defineInitiative, set } from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { skillChoice } from "../skills/rolling";
import { isSkill, type Skill } from "../skills/skills";

function lastSkill({ actor: { system } }: Choosing<Character>): Skill | undefined {
  return isSkill(system.initiative) ? system.initiative : undefined;
}

/** No die: a character acts on the value of the skill that they mean to use. The card doesn't name it, since it may be Sorcery. */
export const initiative = defineInitiative({
  id: "openquest.initiative",
  actor: asCharacter,
  choices: {
    skill: skillChoice("closeCombat", { suggest: lastSkill }),
  },
  speed: (actor, { skill }) => ({ bonus: actor.system.skill(skill) }),
  remember: (actor, { skill }) => [set(actor, "system.initiative", skill)],
});
