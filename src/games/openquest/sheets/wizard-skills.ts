// The wizard's page of skills. The draft keeps each total that is typed under the skill's id.
import { heldSkill } from "../../../dice";
import { type Data, MAX_COUNT } from "../../../engine";
import type { WizardPage } from "../../../ui";
import type { Characteristics } from "../characteristics";
import { type Calling, TRAINING, TRAINING_POINTS } from "../growth/callings";
import { USUAL_PURSE } from "../growth/rules";
import { skillName } from "../skills/rolling";
import { bySkill, MAX_SKILL, skillBase, SKILLS } from "../skills/skills";
import { localize } from "../strings";
import { wholeField } from "./fields";

export function typedTotals(draft: Data): Record<string, number> {
  return Object.fromEntries(SKILLS.flatMap((id) => (typeof draft[id] === "number" ? [[id, draft[id]]] : [])));
}

export function skillsPage(draft: Data, scores: Characteristics, calling: Calling): WizardPage {
  const [base, typed] = [bySkill((id) => skillBase(id, scores)), typedTotals(draft)];
  const usual = bySkill((id) => heldSkill(base[id] + (TRAINING[calling][id] ?? 0)));
  const spent = SKILLS.reduce((sum, id) => sum + (typed[id] ?? usual[id]) - base[id], 0);
  return {
    usual: { ...usual, purse: USUAL_PURSE },
    fields: [
      wholeField("purse", { max: MAX_COUNT }),
      ...SKILLS.map((id) => wholeField(id, { label: skillName(id), hint: undefined, max: MAX_SKILL, half: true })),
    ],
    warnings: spent > TRAINING_POINTS ? [localize("wizard.skills.over", { spent, usual: TRAINING_POINTS })] : [],
    complete: true,
  };
}
