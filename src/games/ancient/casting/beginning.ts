// Text, "Steps to cast Spells/Workings", 1 to 3: the school, the Ability and the Means.
import * as v from "valibot";
import {
  type Audience,
  basis,
  type Change,
  type Choosing,
  type Chosen,
  create,
  type Data,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  itemsOf,
  oneOfChoice,
  ownItem,
  type Parsed,
  type Snapshot,
  textChoice,
  type World,
} from "../../../engine";
import type { Character } from "../characters";
import { Pool } from "../pools/pool";
import { sorceryScores } from "../pools/scores";
import { sorceryPool, sorceryWarnings, termsChoices } from "../pools/terms";
import { CIRCLES } from "../spells/rules";
import { vacancy } from "../spells/slots";
import { castsInSecret, discardSpells, spellsOf } from "../spells/spells";
import { againstChoice } from "../spells/wards";
import { refuse, warnIf } from "../strings";
import { lossWarnings } from "./shaping";

export function firstSchool({ actor }: Choosing<Character>): string {
  return itemsOf(actor, "ancientSchool")[0]?.id ?? refuse("noSchool");
}

export const beginningChoices = {
  item: itemChoice({ suggest: firstSchool }),
  name: textChoice({ max: 100 }),
  ...termsChoices,
  against: againstChoice,
  circle: oneOfChoice(CIRCLES, { labels: "circles", style: "buttons" }),
};

export const BEGINNING_FACTS = { ...ITEM_FACTS, school: v.string(), pool: Pool };

interface Beginning {
  world: World;
  actor: Character;
  audience: Audience;
  choices: Chosen<typeof beginningChoices>;
}

/** Puts a new spell in the caster's hand, in place of any that is there. `wanted` is what it is shaped toward. */
export function beginSpell(
  { world, actor, audience, choices }: Beginning,
  wanted: Data,
): Snapshot<Parsed<typeof BEGINNING_FACTS>, Character> & { changes: Change[] } {
  const { item, name, ability, means, modifier, bonus, against, circle } = choices;
  const terms = { ability, means, modifier, bonus, against, circle };
  const school = ownItem(actor, "ancientSchool", item);
  const { resist, link, daily, grip } = school.system;
  const shown = audience.whisper.length > 0 && !castsInSecret(actor) ? "private" : "unknown";
  const system = { ...terms, ...wanted, school: school.id, schoolName: school.name, resist, link, daily, grip, shown };
  const source = { name: name || school.name, type: "ancientSpell", img: school.img, system };
  const made = create("Item", actor, world.newId(), source);
  const abandoned = spellsOf(world, actor, "shaping");
  return {
    facts: { ...itemFacts({ ...source, uuid: made.doc }), school: school.name, pool: sorceryPool(world, actor, terms) },
    scores: sorceryScores(actor, ability),
    secret: castsInSecret(actor),
    builtOn: [vacancy(actor, "hand"), ...(circle > 0 ? [basis(school, "system.circle")] : [])],
    warnings: [
      ...sorceryWarnings(actor),
      ...warnIf(circle > school.system.circle, "notUpgraded"),
      ...lossWarnings(abandoned),
    ],
    changes: [...discardSpells(actor, abandoned), made],
  };
}
