import { basis, type Choosing, defineInitiative, oneOfChoice, set } from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { skillOptions } from "../skills/rolling";
import { isSkill, type Skill, SKILLS } from "../skills/skills";

function lastSkill({ actor: { system } }: Choosing<Character>): Skill | undefined {
  return isSkill(system.initiative) ? system.initiative : undefined;
}

/** Our ruling: everyone sees the number, so a secret sorcerer's Sorcery passes for the nearest of their other skills. */
function speedOf({ system }: Character, skill: Skill): number {
  const score = system.skill(skill);
  if (skill !== "sorcery" || !system.secret) return score;
  const others = SKILLS.filter((id) => id !== "sorcery").map((id) => system.skill(id));
  return others.reduce((best, each) => (Math.abs(each - score) < Math.abs(best - score) ? each : best));
}

/** No die: a character acts on the value of the skill that they mean to use. The card doesn't name it, since it may be Sorcery. */
export const initiative = defineInitiative({
  id: "openquest.initiative",
  actor: asCharacter,
  choices: {
    skill: oneOfChoice(SKILLS, {
      default: "closeCombat",
      suggest: lastSkill,
      options: ({ actor }: Choosing<Character>) => skillOptions(SKILLS, (id) => speedOf(actor, id)),
    }),
  },
  speed: (actor, { skill }) => ({
    bonus: Math.max(0, speedOf(actor, skill) + actor.system.modifiers.initiative),
    // What counts for one skill alone would name it.
    scores: [basis(actor, "system.modifiers.initiative"), basis(actor, "system.modifiers.tests")],
  }),
  remember: (actor, { skill }) => [set(actor, "system.initiative", skill)],
});
