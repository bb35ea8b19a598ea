import { heldSkill } from "../../../dice";
import { type HasBounds, MAX_WHOLE } from "../../../engine";
import {
  actorFields,
  count,
  flag,
  modifier,
  oneOf,
  richText,
  rows,
  SorceriesModel,
  text,
  texts,
  whole,
} from "../../../foundry";
import { byCharacteristic, hitPoints, usualHealingRate } from "../characteristics";
import { PROTECT_ARMOUR } from "../conditions/running";
import { upgradeCharacter } from "../setup/format-1-lists";
import { NAMED_KINDS, partsOf, skillTotal } from "../skills/named";
import { bySkill, isSkill } from "../skills/skills";

const { SchemaField } = foundry.data.fields;

const schema = () => ({
  ...actorFields(),
  characteristics: new SchemaField(byCharacteristic(() => whole(10))),
  /** Each `bonus` moves a maximum away from what the characteristics give. */
  hp: new SchemaField({ value: whole(10), bonus: whole(0, -MAX_WHOLE) }),
  mp: new SchemaField({ value: whole(10), bonus: whole(0, -MAX_WHOLE) }),
  /** Points above each skill's base. */
  skills: new SchemaField(bySkill(() => whole(0, -MAX_WHOLE))),
  namedSkills: rows({ kind: oneOf(NAMED_KINDS, "lore"), name: text(), points: whole(0, -MAX_WHOLE) }),
  growthPoints: whole(0),
  purse: count(0),
  /** What conditions and effects add. The first four are percentages. */
  modifiers: new SchemaField({
    tests: modifier(),
    attacks: modifier(),
    defence: modifier(),
    casting: modifier(),
    initiative: modifier(),
    damage: modifier(),
    armour: modifier(),
    healing: modifier(),
  }),
  /** A Healing Rate in place of the usual one, or 0. */
  healing: whole(0),
  naturalArmour: whole(0),
  /** The armour that is left of Protect. */
  protect: new SchemaField({ mundane: whole(0), magical: whole(0) }),
  /** The skill that sets their place in a fight. */
  initiative: text("closeCombat"),
  secret: flag(false),
  potent: flag(false),
  abandoned: flag(false),
  deprived: flag(false),
  /** The ids of the latest slow castings to end, whose tests can no longer be overruled. */
  endedCastings: texts(),
  /** The world time at which Affliction last offered its test. */
  afflictionTestedAt: text(),
  /** The world time at which the next surplus Magic Point fades, or 0. */
  fadesAt: whole(0),
  concept: text(),
  looks: text(),
  mood: text(),
  notes: richText(),
});
type Schema = ReturnType<typeof schema>;

export class CharacterModel extends SorceriesModel<Schema, Actor.Implementation> implements HasBounds {
  static override defineSchema = schema;
  static override migrations = { 2: upgradeCharacter };

  get maxHp(): number {
    return Math.max(1, hitPoints(this.characteristics) + this.hp.bonus);
  }

  get maxMp(): number {
    return Math.max(0, this.characteristics.pow + this.mp.bonus);
  }

  get healingRate(): number {
    return Math.max(0, (this.healing || usualHealingRate(this.characteristics)) + this.modifiers.healing);
  }

  skill(id: string, added = 0): number {
    const { kind, name } = partsOf(id);
    // Our ruling: what a condition does to Lore, it does to every Lore.
    const shared = name && isSkill(kind) ? this.skills[kind] - this._source.skills[kind] : 0;
    return heldSkill(skillTotal(this, id) + shared + this.modifiers.tests + added);
  }

  override prepareDerivedData(): void {
    Object.assign(this.hp, { max: this.maxHp });
    // A token draws no bar without a maximum, so to other players a secret sorcerer's looks like anyone else's.
    const isKnown = !this.secret && this.parent.items.contents.some(({ type }) => type === "openquestSpell");
    if (isKnown || (Boolean(game.user) && this.parent.isOwner)) Object.assign(this.mp, { max: this.maxMp });
  }

  bounds(path: string, read: (path: string) => number): { floor?: number; ceiling?: number } | undefined {
    // The maximum stops at 0, with whatever effects have added to it.
    if (path === "system.mp.bonus") return { floor: this._source.mp.bonus - this.mp.bonus - this.characteristics.pow };
    if (path.startsWith("system.protect.")) return { ceiling: PROTECT_ARMOUR };
    // A condition that lowers a maximum takes no points away, so it mustn't keep an Undo from giving them back.
    const { characteristics, hp, mp } = this._source;
    if (path === "system.hp.value") return { ceiling: Math.max(this.maxHp, hitPoints(characteristics) + hp.bonus) };
    if (path === "system.mp.value") {
      const moved = read("system.mp.bonus") - this.mp.bonus;
      return { ceiling: Math.max(this.characteristics.pow + this.mp.bonus, characteristics.pow + mp.bonus) + moved };
    }
    return undefined;
  }
}
