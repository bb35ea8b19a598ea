import type { Data } from "../../../engine";
import { flag, itemFields, oneOf, rows, SorceriesModel, text, whole } from "../../../foundry";
import { ABILITIES } from "../demons/rules";
import { WEAPON_STYLES } from "../harm/rules";
import { FISTS, HARM_KINDS, HOUSE_DEFAULTS, PACT_PARTS } from "../setting/house-values";
import { addRowKeys, upgradePacts } from "../setup/format-1";
import { diagram } from "./diagram";

const { ArrayField, SchemaField, StringField } = foundry.data.fields;

/** Absent from other rows, so that they stay as older cards recorded them. */
function rowKey(): foundry.data.fields.StringField<{ required: false }> {
  return new StringField({ required: false });
}

const trait = { schema: (dice: number) => ({ ...itemFields(), dice: whole(dice) }) };

const ability = {
  // Its `dice` stand in for Power on a poison or a device. At 0, the demon's own Power is used.
  schema: () => ({
    ...trait.schema(0),
    effect: oneOf(["other", ...ABILITIES], "other"),
    conferred: flag(false),
    active: flag(true),
    /** What kind of attack it is, or protects against. */
    against: text(),
    damage: text(),
  }),
};

const weapon = {
  schema: () => ({
    ...trait.schema(0),
    damage: text(FISTS),
    style: oneOf(WEAPON_STYLES, "other"),
    worn: flag(true),
  }),
};

const token = { schema: () => ({ ...trait.schema(2), worn: flag(true) }) };

const setting = {
  schema: () => ({
    ...itemFields(),
    humanityIs: text(),
    zeroIs: text(),
    loreIs: text(),
    demonsAre: text(),
    bangs: rows({ name: text(), used: flag(false) }),
    damage: new ArrayField(
      new SchemaField({
        name: text(),
        key: rowKey(),
        kind: oneOf(HARM_KINDS, "blunt"),
        next: whole(0),
        nextFlat: whole(0),
        nextPower: whole(0),
        lasting: whole(0),
        lastingFlat: whole(0),
        lastingPower: whole(0),
      }),
      { initial: () => HOUSE_DEFAULTS.damage },
    ),
    pacts: new ArrayField(
      new SchemaField({ name: text(), key: rowKey(), kind: oneOf(PACT_PARTS, "term"), dice: whole(0), days: whole(0) }),
      {
        initial: () => HOUSE_DEFAULTS.pacts,
      },
    ),
    gain: whole(HOUSE_DEFAULTS.gain),
    punish: whole(HOUSE_DEFAULTS.punish),
    improve: whole(HOUSE_DEFAULTS.improve),
    worsen: whole(HOUSE_DEFAULTS.worsen),
    diagram: diagram(),
    /** The lines of the relationship map, between the ids of its entries. */
    ties: rows({ from: text(), to: text(), name: text() }),
  }),
};

/** A Past: a name with some dice. */
export class TraitModel extends SorceriesModel<ReturnType<typeof trait.schema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof trait.schema> {
    return trait.schema(2);
  }
}

export class TokenModel extends SorceriesModel<ReturnType<typeof token.schema>, Item.Implementation> {
  static override defineSchema = token.schema;

  get suppressesEffects(): boolean {
    return !this.worn;
  }
}

export class AbilityModel extends SorceriesModel<ReturnType<typeof ability.schema>, Item.Implementation> {
  static override defineSchema = ability.schema;

  /** Older worlds have abilities that are switched off, and whose Active Effects are still meant to count. */
  get suppressesEffects(): boolean {
    return !this.active && this.carries.length > 0;
  }
}

export class WeaponModel extends SorceriesModel<ReturnType<typeof weapon.schema>, Item.Implementation> {
  static override defineSchema = weapon.schema;

  get suppressesEffects(): boolean {
    return !this.worn;
  }
}

export class SettingModel extends SorceriesModel<ReturnType<typeof setting.schema>, Item.Implementation> {
  static override defineSchema = setting.schema;
  static override migrations = {
    2(system: Data): void {
      addRowKeys(system.damage);
      upgradePacts(system.pacts);
    },
  };
}
