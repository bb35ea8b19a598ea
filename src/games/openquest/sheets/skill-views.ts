// Skills on a sheet. A box takes the total, and what is stored is the points above the base.
import { heldSkill } from "../../../dice";
import { type NumberView, rowsView } from "../../../ui";
import type { Character } from "../characters";
import { NAMED_KINDS, namedId, namedIds, partsOf } from "../skills/named";
import { skillName } from "../skills/rolling";
import { MAX_SKILL, skillBase, SKILLS } from "../skills/skills";
import { storedSkill } from "../skills/stored";
import { localize } from "../strings";
import { baseIfChanged } from "./figures";

export interface SkillView {
  id: string;
  name: string;
  score: number;
  base: string;
  total: NumberView;
}

export interface NamedSkillView extends SkillView {
  rowKey: string;
  /** The path of its row. */
  path: string;
  kind: string;
  called: string;
}

export function skillView(
  actor: Character,
  id: string,
  path = `system.skills.${id}`,
  value = storedSkill(actor, id),
): SkillView {
  const [name, score, stored] = [skillName(id), actor.system.skill(id), storedSkill(actor, id)];
  const offset = skillBase(partsOf(id).kind, actor.system._source.characteristics);
  const label = localize("sheet.total", { name });
  return {
    id,
    name,
    score,
    base: baseIfChanged(score, stored),
    total: { path, label, value, offset, min: 0, max: MAX_SKILL, affected: undefined },
  };
}

export function namedSkillViews(actor: Character): NamedSkillView[] {
  const [{ namedSkills, characteristics }, keyed] = [actor.system._source, rowsView(actor, "namedSkills")];
  return namedSkills.map(({ kind, name, points }, place) => {
    const [path, id] = [`system.namedSkills.${place}`, namedId({ kind, name: name || localize("sheet.unnamed") })];
    const view = skillView(actor, id, `${path}.points`, heldSkill(skillBase(kind, characteristics) + points));
    return { ...view, rowKey: keyed[place]?.rowKey ?? "", path, kind, called: name };
  });
}

export function namedKindLabels(): Record<string, string> {
  return Object.fromEntries(NAMED_KINDS.map((kind) => [kind, localize(`namedKinds.${kind}`)]));
}

export function trainedSkills({ system }: Character): string[] {
  return [...SKILLS.filter((id) => id !== "sorcery" && system.skills[id] > 0), ...namedIds(system.namedSkills)];
}
