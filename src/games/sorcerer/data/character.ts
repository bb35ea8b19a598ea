import {
  actorFields,
  flag,
  modifier,
  motiveFields,
  oneOf,
  richText,
  rows,
  SorceriesModel,
  text,
  texts,
  whole,
} from "../../../foundry";
import { picturesFor } from "../demons/pictures";
import { DEMON_TYPES, ORIGINS, PRESENCES } from "../demons/rules";
import { ARMOURS } from "../harm/rules";
import { diagram } from "./diagram";

const { SchemaField } = foundry.data.fields;

const shared = {
  schema: (stamina: number, will: number, lore: number) => ({
    ...actorFields(),
    ...motiveFields(),
    stamina: whole(stamina),
    will: whole(will),
    lore: whole(lore),
    looks: text(),
    telltale: text(),
    notes: richText(),
    armour: oneOf(ARMOURS, "none"),
    /** The two tracks of damage. */
    next: whole(0),
    lasting: whole(0),
    /** Above 0 while a demon's numbers are in their wounds. */
    veiled: whole(0),
    /** The lasting penalties that Vitality has worked on and left. */
    scars: whole(0),
    /** The penalty for fright, on the next action. It is a demon's victories, and so a secret. */
    shaken: whole(0),
    /** Dice for the next action: from aiming, or from one descriptor rolled into another. */
    edge: whole(0),
    /** Dice won by a Will roll, for one action. */
    willed: whole(0),
    /** Victories that can still be carried. With a `round`, only into that round. */
    victories: rows({ id: text(), label: text(), dice: whole(1), round: whole(0) }),
    /** Whether the last action was Boosted. */
    boosted: flag(false),
    /** The Power of a Daze, which is a secret. */
    dazed: whole(0),
    held: whole(0),
    /** Dice that conditions and effects add to each kind of roll. */
    modifiers: new SchemaField({
      rolls: modifier(),
      attacks: modifier(),
      defence: modifier(),
      rituals: modifier(),
      noticing: modifier(),
    }),
    /** Their life has been caught in a Token. */
    trapped: flag(false),
  }),
};

const human = {
  schema: (score: number) => ({
    humanity: whole(score),
    /** Humanity that a Taint holds until the next rest. */
    tainted: whole(0),
    cover: whole(score),
    coverIs: text(),
    staminaIs: text(),
    willIs: text(),
    loreIs: text(),
    /** The uuid of the angel that lends its Grace. */
    patron: text(),
    /** The uuid of the demon that they have changed into. */
    became: text(),
  }),
};

const sorcerer = {
  schema: () => ({
    ...shared.schema(3, 4, 3),
    ...human.schema(4),
    /** 0 for none. */
    cap: whole(0),
    naive: flag(false),
    price: whole(1),
    priceIs: text(),
    kicker: text(),
    diagram: diagram(),
    /** One entry for each failed Contact or Summoning since the last rest. */
    failures: texts(),
  }),
};

const npc = {
  schema: () => ({ ...shared.schema(2, 2, 0), ...human.schema(2), animal: flag(false), hardened: flag(false) }),
};

const demon = {
  schema: () => ({
    ...shared.schema(3, 4, 3),
    power: whole(4),
    type: oneOf(DEMON_TYPES, "inconspicuous"),
    origin: oneOf(ORIGINS, "demon"),
    presence: oneOf(PRESENCES, "present"),
    desire: text(),
    need: text(),
    fed: flag(true),
    fedOn: text(),
    hostless: flag(false),
    rebellion: whole(0),
    fatigue: whole(0),
    /** Power lost to hunger or to being unbound, and to Punishment. */
    drained: whole(0),
    punished: whole(0),
    /** The uuid of its master. */
    master: text(),
    /** Above 0 the master leads, and below 0 the demon. */
    binding: whole(0, -999),
    pact: text(),
    trueName: text(),
    /** The dice that its True Name is worth to its master. */
    named: whole(0),
    /** The uuids of the sorcerers who have Contacted it. */
    contacts: texts(),
    /** The uuids of the sorcerers whose bounds Contain it. */
    keepers: texts(),
  }),
};

type SorcererSchema = ReturnType<typeof sorcerer.schema>;
type NpcSchema = ReturnType<typeof npc.schema>;
type DemonSchema = ReturnType<typeof demon.schema>;

/** For token bars: the penalties that they can still take before they are helpless, or how far beyond that they are. */
interface Health {
  value: number;
  max: number;
}

function health({ stamina, next, lasting }: Record<"stamina" | "next" | "lasting", number>): Health {
  return { value: 2 * stamina - next - lasting, max: 2 * stamina };
}

export class SorcererModel extends SorceriesModel<SorcererSchema, Actor.Implementation> {
  static override defineSchema = sorcerer.schema;

  get health(): Health {
    return health(this);
  }
}

export class NpcModel extends SorceriesModel<NpcSchema, Actor.Implementation> {
  static override defineSchema = npc.schema;

  get health(): Health {
    return health(this);
  }
}

export class DemonModel extends SorceriesModel<DemonSchema, Actor.Implementation> {
  static override defineSchema = demon.schema;

  /** The usual picture follows its origin, so that an angel has no horns. */
  protected override async _preUpdate(
    ...args: Parameters<SorceriesModel<DemonSchema, Actor.Implementation>["_preUpdate"]>
  ): Promise<boolean | void> {
    const [changes] = args;
    const { getProperty, setProperty } = foundry.utils;
    const origin: unknown = getProperty(changes, "system.origin");
    if (origin && origin !== this.origin) {
      const paths = this.parent.token ? ["img"] : ["img", "prototypeToken.texture.src"];
      const current = paths.map(
        (path) => [path, getProperty(changes, path) ?? getProperty(this.parent, path)] as const,
      );
      for (const [path, to] of Object.entries(picturesFor(origin, Object.fromEntries(current))))
        setProperty(changes, path, to);
    }
    return super._preUpdate(...args);
  }
}
