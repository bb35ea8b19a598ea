// What growth points can be spent on.
import {
  adjust,
  type Advance,
  basis,
  byLabel,
  type Change,
  create,
  type GrowthRules,
  type NewSource,
  nextSort,
  replaceListed,
  setListed,
  type World,
} from "../../../engine";
import { CHARACTERISTICS } from "../characteristics";
import { asCharacter, type Character, isOpenSorcerer, knowsSpells } from "../characters";
import { newSpell } from "../compendia";
import { findNamed, NAMED_KINDS, namedId, namedIds, skillTotal } from "../skills/named";
import { skillName } from "../skills/rolling";
import { isSkill, MAX_SKILL, SKILLS } from "../skills/skills";
import { storedSkill } from "../skills/stored";
import { knowsSpell } from "../spells/held";
import { ELEMENTS, SPELLS } from "../spells/kinds";
import { localize, refuse } from "../strings";
import { SPELL_ICON } from "../talismans/contents";
import { type GrowthPrices, growthPrices, skillRise } from "./prices";

const NAMED = "system.namedSkills";

function raiseSkill(actor: Character, id: string, to: number): Change[] {
  const stored = actor.system._source;
  const by = to - skillTotal(stored, id);
  if (isSkill(id)) return [adjust(actor, `system.skills.${id}`, by)];
  const raised = findNamed(stored.namedSkills, id);
  if (!raised) return [];
  // Row by row, so that an edit to another can't keep an Undo from taking the rise back.
  return [replaceListed(actor, NAMED, raised, { ...raised, points: raised.points + by })];
}

function skills(actor: Character, prices: GrowthPrices): Advance[] {
  const ids = [...SKILLS, ...namedIds(actor.system.namedSkills)].filter((id) => storedSkill(actor, id) < MAX_SKILL);
  const advances = ids.map((id): Advance => {
    const from = storedSkill(actor, id);
    const { to, cost } = skillRise(prices, from);
    return {
      id: `skills.${id}`,
      kind: localize("tabs.skills"),
      label: skillName(id),
      cost,
      rise: { from: `${from}%`, to: `${to}%` },
      note: localize("growth.ours"),
      secret: id === "sorcery" && !isOpenSorcerer(actor),
      builtOn: isSkill(id) ? [basis(actor, `system.skills.${id}`)] : [],
      changes: () => raiseSkill(actor, id, to),
    };
  });
  return advances.toSorted(byLabel);
}

function newSkills(actor: Character, prices: GrowthPrices): Advance[] {
  const stored = actor.system._source;
  return NAMED_KINDS.map((kind) => {
    const from = skillTotal({ ...stored, skills: {} }, kind);
    const { to, cost } = skillRise(prices, from);
    return {
      id: `named.${kind}`,
      kind: localize("growth.newSkill"),
      label: localize(`namedKinds.${kind}`),
      cost,
      rise: { from: `${from}%`, to: `${to}%` },
      asksName: localize("fields.name"),
      note: localize("growth.ours"),
      changes(name) {
        const id = namedId({ kind, name });
        if (findNamed(stored.namedSkills, id)) refuse("hasSkill", { name: skillName(id) });
        return [setListed(actor, NAMED, { kind, name, points: Math.max(0, to - from) }, true)];
      },
    };
  });
}

function characteristics(actor: Character, { characteristic: cost, limit }: GrowthPrices): Advance[] {
  return CHARACTERISTICS.map((id) => {
    const from = actor.system._source.characteristics[id];
    return {
      id: `characteristics.${id}`,
      kind: localize("growth.characteristics"),
      label: localize(`characteristics.${id}`),
      cost,
      rise: { from, to: from + 1 },
      note: localize("growth.ours"),
      warning: from >= limit ? localize("warnings.pastLimit", { limit }) : undefined,
      changes: () => [adjust(actor, `system.characteristics.${id}`, 1)],
    };
  });
}

function spells(world: World, actor: Character, { spell: cost }: GrowthPrices): Advance[] {
  const learning = (id: string, label: string, make: (name: string) => NewSource | Promise<NewSource>): Advance => ({
    id: `spells.${id}`,
    kind: localize("sheet.spells"),
    label,
    cost,
    note: localize("growth.teacher"),
    warning: knowsSpells(actor) ? undefined : localize("warnings.firstSpell"),
    secret: actor.system.secret,
    changes: async (name) => [create("Item", actor, world.newId(), { ...(await make(name)), sort: nextSort(actor) })],
  });
  const listed = SPELLS.flatMap((kind) =>
    (kind === "shape" ? ELEMENTS : ELEMENTS.slice(0, 1))
      .filter((element) => !knowsSpell(actor, { kind, element }))
      .map((element) => {
        const [id, label] =
          kind === "shape" ? [`shape.${element}`, `growth.shape.${element}`] : [kind, `spells.${kind}`];
        return learning(id, localize(label), () => newSpell(world, kind, { element }));
      }),
  );
  const own = learning("custom", localize("growth.ownSpell"), (name) => ({
    name,
    type: "openquestSpell",
    img: SPELL_ICON,
  }));
  return [...listed, { ...own, asksName: localize("fields.name") }];
}

export const growth: GrowthRules = {
  points: "system.growthPoints",
  usualAward: 3,
  advice: () => localize("growth.advice"),
  advances(world, learner) {
    const [actor, prices] = [asCharacter(learner), growthPrices(world)];
    return [
      ...skills(actor, prices),
      ...newSkills(actor, prices),
      ...characteristics(actor, prices),
      ...spells(world, actor, prices),
    ];
  },
};
