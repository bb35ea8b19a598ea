import { flag, oneOf, resource, richText, text, texts, whole } from "../../../core/data/fields";
import { SorceriesModel } from "../../../core/data/model";
import { storedFields } from "../../../core/data/version";
import { ABILITIES, ATTRIBUTES, KINDS, LEAST_WILLPOWER, NATURES, TIERS } from "../rules/scores";

const { SchemaField } = foundry.data.fields;

function each<Field>(names: readonly string[], field: (name: string) => Field): Record<string, Field> {
  return Object.fromEntries(names.map((name) => [name, field(name)]));
}

const schema = (isSorcerer: boolean) => ({
  ...storedFields(),
  nature: oneOf(NATURES, isSorcerer ? "sorcerer" : "mundane"),
  tier: oneOf(TIERS, "terrestrial"),
  kind: oneOf(KINDS, "other"),
  essence: whole(1),
  /** Above 0, half of this stands in for Essence. */
  powerStat: whole(0),
  initiation: whole(0),
  willpower: resource(isSorcerer ? LEAST_WILLPOWER : 4),
  health: new SchemaField({ value: whole(7), max: whole(7), lethal: whole(0), aggravated: whole(0) }),
  armour: whole(0),
  /** Above 0, this is a battle group. */
  size: whole(0),
  attributes: new SchemaField(each(ATTRIBUTES, () => whole(2))),
  /** `steady`: 1s don't cancel. `doubled`: 10s count twice. */
  abilities: new SchemaField(
    each(ABILITIES, () => new SchemaField({ rating: whole(0), steady: flag(false), doubled: flag(false) })),
  ),
  /** What applies to all of their rolls. */
  modifiers: new SchemaField({ dice: whole(0, -99), difficulty: whole(0, -99) }),
  /** Whether they have gained a school in this story. */
  learned: flag(false),
  /** The round of the fight in which their sight returns, or 0. */
  blindUntil: whole(0),
  /** The timers that the clock has set off. */
  fired: texts(),
  looks: text(),
  notes: richText(),
});
type Schema = ReturnType<typeof schema>;

export abstract class CharacterModel extends SorceriesModel<Schema, Actor.Implementation> {
  static override additions = ["fired"];
}

export class SorcererModel extends CharacterModel {
  static override defineSchema(): Schema {
    return schema(true);
  }
}

export class NpcModel extends CharacterModel {
  static override defineSchema(): Schema {
    return schema(false);
  }
}
