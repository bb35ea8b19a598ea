import { flag, MAX_WHOLE, richText, text, texts, whole } from "../../../core/data/fields";
import { SorceriesModel } from "../../../core/data/model";
import { storedFields } from "../../../core/data/version";
import type { HasBounds } from "../../../core/ledger/values";
import { heldSkill } from "../../../dice/percentile";
import { byCharacteristic, healingRate, hitPoints } from "../rules/character";
import { skillBase, SKILLS } from "../rules/skills";

const { ArrayField, ObjectField, SchemaField } = foundry.data.fields;

const schema = () => ({
  ...storedFields(),
  characteristics: new SchemaField(byCharacteristic(() => whole(10))),
  /** Each `bonus` moves a maximum away from what the characteristics give. */
  hp: new SchemaField({ value: whole(10), bonus: whole(0, -MAX_WHOLE) }),
  mp: new SchemaField({ value: whole(10), bonus: whole(0, -MAX_WHOLE) }),
  /** Points above each skill's base. */
  skills: new SchemaField(Object.fromEntries(SKILLS.map((id) => [id, whole(0, -100)]))),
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
  running: new ArrayField(new ObjectField()),
  castings: new ArrayField(new ObjectField()),
  /** Time added to or taken from those, kept apart so that Undo still finds a spell as its card left it. */
  shifts: new ArrayField(new ObjectField()),
  /** The ids of the latest slow castings to end, whose tests can no longer be overruled. */
  past: texts(),
  /** The timers that the clock has set off. */
  fired: texts(),
  /** The world time at which Affliction last offered its test. */
  coughed: text(),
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

  get maxHp(): number {
    return Math.max(1, hitPoints(this.characteristics) + this.hp.bonus);
  }

  get maxMp(): number {
    return Math.max(0, this.characteristics.pow + this.mp.bonus);
  }

  get healingRate(): number {
    return this.healing || healingRate(this.characteristics);
  }

  skill(id: string, modifier = 0): number {
    const points: Partial<Record<string, number>> = this.skills;
    return heldSkill(skillBase(id, this.characteristics) + (points[id] ?? 0) + modifier);
  }

  override prepareDerivedData(): void {
    Object.assign(this.hp, { max: this.maxHp });
    // A token draws no bar without a maximum, so to other players a secret sorcerer's looks like anyone else's.
    const isKnown = !this.secret && this.parent.items.some(({ type }) => type === "openquestSpell");
    if (isKnown || (Boolean(game.user) && this.parent.isOwner)) Object.assign(this.mp, { max: this.maxMp });
  }

  bounds(path: string, read: (path: string) => number): { floor?: number; ceiling?: number } | undefined {
    if (path === "system.mp.bonus") return { floor: -MAX_WHOLE };
    if (path === "system.mp.value") return { ceiling: this.characteristics.pow + read("system.mp.bonus") };
    return undefined;
  }
}
