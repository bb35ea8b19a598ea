import { itemsOf } from "../../../engine";
import {
  actorFields,
  flag,
  ids,
  modifier,
  motiveFields,
  oneOf,
  resource,
  richText,
  rows,
  SorceriesModel,
  text,
  whole,
} from "../../../foundry";
import { asCharacter, WILLPOWER } from "../characters";
import { ABILITIES, ATTRIBUTES, KINDS, LEAST_WILLPOWER, NATURES, TIERS } from "../scores";
import { PLACES } from "../spells/slots";
import { committedTo } from "../spells/spells";
import { motePool, MOTES } from "../traits/rules";
import { characterMigrations } from "./migrations";

const { SchemaField } = foundry.data.fields;

function fieldPerName<Name extends string, Field>(names: readonly Name[], field: () => Field): Record<Name, Field>;
function fieldPerName(names: readonly string[], field: () => unknown): Record<string, unknown> {
  return Object.fromEntries(names.map((name) => [name, field()]));
}

const schema = (isSorcerer: boolean) => ({
  ...actorFields(),
  nature: oneOf(NATURES, isSorcerer ? "sorcerer" : "mundane"),
  tier: oneOf(TIERS, "terrestrial"),
  kind: oneOf(KINDS, "other"),
  essence: whole(1),
  /** Above 0, half of this stands in for Essence. */
  powerStat: whole(0),
  initiation: whole(0),
  willpower: resource(isSorcerer ? LEAST_WILLPOWER : 4),
  /** `bonus` is added to the pool that their kind and Essence give. */
  motes: new SchemaField({ value: whole(0), bonus: modifier() }),
  health: new SchemaField({ value: whole(7), max: whole(7), lethal: whole(0), aggravated: whole(0) }),
  armour: whole(0),
  /** Above 0, this is a battle group. */
  size: whole(0),
  attributes: new SchemaField(fieldPerName(ATTRIBUTES, () => whole(2))),
  /** `steady`: 1s don't cancel. `doubled`: 10s count twice. */
  abilities: new SchemaField(
    fieldPerName(ABILITIES, () => new SchemaField({ rating: whole(0), steady: flag(false), doubled: flag(false) })),
  ),
  specialties: rows({ id: text(), ability: oneOf(ABILITIES, "occult"), name: text() }),
  /** `dice` and `difficulty` apply to all of their rolls. The rest are dice, or places in the order, for one kind. */
  modifiers: new SchemaField({
    dice: whole(0, -99),
    difficulty: whole(0, -99),
    sorcery: modifier(),
    attack: modifier(),
    damage: modifier(),
    initiative: modifier(),
  }),
  /** Whether they have gained a school in this story. */
  learned: flag(false),
  /** The uuids of the spells whose damage, healing, decay or conditions they have shaken off. */
  resisted: ids(),
  /** All the Willpower that they have ever committed. Only its changes matter: see `bounds`. */
  pledged: whole(0),
  /** They have been healed or raised since the last fatal blow. */
  spared: flag(false),
  /** How often a spell has left each place. Only its changes matter: see `vacancy`. */
  vacated: new SchemaField(fieldPerName(PLACES, () => whole(0))),
  looks: text(),
  notes: richText(),
});
type Schema = ReturnType<typeof schema>;

export abstract class CharacterModel extends SorceriesModel<Schema, Actor.Implementation> {
  static override migrations = characterMigrations;

  /** No undo gives back Willpower that is committed, unless it takes back the release that committed it. */
  bounds(path: string, read: (path: string) => number): { ceiling: number } | undefined {
    if (path === MOTES) return { ceiling: this.mostMotes(read) };
    if (path !== WILLPOWER) return undefined;
    const committed = committedTo(itemsOf(asCharacter(this.parent), "ancientSpell"));
    // What lowers the rating for a while takes no points, so it mustn't cost any that an undo gives back.
    const lowered = Math.max(0, this._source.willpower.max - this.willpower.max);
    return { ceiling: read("system.willpower.max") + lowered - committed - (read("system.pledged") - this.pledged) };
  }

  private mostMotes(read: (path: string) => number): number {
    const unlowered = (path: string, stored: number, now: number): number => read(path) + Math.max(0, stored - now);
    const essence = unlowered("system.essence", this._source.essence, this.essence);
    const bonus = unlowered("system.motes.bonus", this._source.motes.bonus, this.motes.bonus);
    return motePool({ nature: this.nature, kind: this.kind, essence, motes: { bonus } });
  }
}

export class SorcererModel extends CharacterModel {
  static override defineSchema(): Schema {
    const growing = { experience: whole(0) };
    return { ...schema(true), ...growing };
  }
}

export class NpcModel extends CharacterModel {
  static override defineSchema(): Schema {
    return { ...schema(false), ...motiveFields() };
  }
}
