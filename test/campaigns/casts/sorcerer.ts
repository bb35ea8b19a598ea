import { canAct } from "../../../src/engine/index.ts";
import { type Cast, DISGUISE, enter, enterDisguised, enterHidden, give, HIDDEN_NPC, number, word } from "../cast.ts";

const POWER = 47;

const change = (key: string, by: number) => ({ path: `system.${key}`, by });

const WRITTEN = [
  { name: "Numb", unit: "rounds", amount: "1d4", changes: [change("modifiers.rolls", -1)], save: "stamina" },
  { name: "Rapt", unit: "turns", amount: "1", cannotAct: true, avoidedBy: "will" },
  { name: "Hollow", unit: "hours", amount: "12", changes: [change("humanity", -2), change("power", -1)] },
  { name: "Frenzied", unit: "scene", changes: [change("modifiers.attacks", 2), change("stamina", -1)] },
  { name: "Leashed", unit: "source", changes: [change("modifiers.defence", -2)], save: "humanity" },
  { name: "Lucid", unit: "rest", changes: [change("lore", 1), change("modifiers.rituals", 1)] },
];

/** Who has a thing of the GM's own making, its type, and the triggers that it may have. */
const HOME_MADE = [
  ["Deputy", "sorcererAbility", ["hit", "targets", "user"]],
  ["The Salt Queen", "sorcererAbility", ["hit", "targets", "user", "worn"]],
  ["Dolores Vance", "sorcererWeapon", ["hit", "targets", "user", "worn"]],
  ["Hired Muscle", "sorcererWeapon", ["hit", "targets"]],
  ["Felix Oduya", "sorcererToken", ["targets", "user", "worn"]],
  ["Felix Oduya", "sorcererGear", ["targets", "user", "worn"]],
] as const;

export const cast: Cast = {
  async gather({ gm }) {
    await enter(gm, "sorcerer-characters", "Dolores Vance", "Player1");
    await enter(gm, "sorcerer-characters", "Deputy");
    await enter(gm, "sorcerer-characters", "Felix Oduya", "Player2");
    await enter(gm, "sorcerer-foes", "Hired Muscle");
    await enterDisguised(gm, "sorcerer-foes", "Mister Sunday", { system: { power: POWER, drained: 0 } });
    await enter(gm, "sorcerer-foes", "The Night Porter");
    await enter(gm, "sorcerer-foes", "The Salt Queen");
    await enterHidden(gm, "sorcerer-foes", "Mrs Garland");
    await gm.import("sorcerer-settings", "The Last Ward");
    const power = { ...number("a demon's Power", POWER), game: "sorcerer" };
    return [DISGUISE, HIDDEN_NPC, power, word("a demon's true name", "Abel-Who-Stayed")];
  },
  async equip(campaign) {
    const { gm, luck } = campaign;
    for (const called of [undefined, luck.has("healer", 0.3) ? "Vitality" : undefined]) {
      const ability = await give(campaign, "Deputy", "sorcererAbility", called);
      await gm.update(ability, { "system.conferred": luck.has(ability, 0.6) });
    }
    // Like stacks, to merge.
    for (const holder of ["Dolores Vance", "Felix Oduya", "Hired Muscle"])
      await give(campaign, holder, "sorcererGear", "Tailor's Chalk");
    // Few campaigns are long enough for anyone to lose their last point.
    const felix = gm.world.all("Actor").find(({ name }) => name === "Felix Oduya");
    await gm.update(felix.uuid, { "system.humanity": luck.oneOf("humanity", [0, 1, 1, 4]) });
    // Nor for Grace to be lent and then used, or a Pact struck and then ended.
    const uuidOf = (wanted: string) => gm.world.all("Actor").find(({ name }) => name === wanted).uuid;
    if (luck.has("grace", 0.5)) await gm.update(felix.uuid, { "system.patron": uuidOf("The Night Porter") });
    if (luck.has("pact", 0.4)) await gm.update(uuidOf("Deputy"), { "system.pact": "One night" });
    for (const [holder, type, triggers] of HOME_MADE) {
      const carries = ["first", "second"].map((place) => ({
        ...luck.oneOf(`${holder} ${place}`, WRITTEN),
        trigger: luck.oneOf(`${holder} ${place} trigger`, [...triggers]),
      }));
      const system = type === "sorcererAbility" ? { carries, conferred: luck.has(holder, 0.5) } : { carries };
      await gm.createIn(uuidOf(holder), "Item", { name: "Heirloom", type, system });
    }
    // A Hold is seldom won and then broken.
    const source = uuidOf("The Salt Queen");
    if (luck.has("held", 0.5) && canAct(gm.world, gm.world.find(source))) {
      const hold = {
        id: "firstHold0000000",
        kind: "sorcererHold",
        name: "Held",
        source,
        secret: false,
        began: 0,
        skipped: 0,
      };
      const conditions = [{ ...hold, until: { rest: true, sourceFalls: true }, terms: { demon: source } }];
      await gm.update(uuidOf("Dolores Vance"), { system: { held: 1, conditions } });
    }
  },
  choices: {
    "sorcerer.save": ({ luck }) => ({ using: luck.oneOf("using", ["stamina", "will", "lore", "humanity"]) }),
    "sorcerer.create": () => ({ name: "Newcomer", demonName: "Imp" }),
    "sorcerer.createDemon": ({ seat }) => ({ demonName: "Imp", known: !seat.user.isGM }),
    "sorcerer.use": ({ seat, actor, luck }) => {
      const demons = seat.world.all("Actor").filter(({ system }) => system.master === actor.uuid);
      const item = luck.document<any>(
        [actor, ...demons].flatMap(({ items }) => items.contents).filter(({ type }) => type === "sorcererAbility"),
      );
      return item && { item: item.uuid };
    },
  },
  weights: {
    "sorcerer.declare": 4,
    "sorcerer.lock": 4,
    "sorcerer.resolve": 12,
    "sorcerer.resolveNpcs": 6,
    "sorcerer.attack": 3,
    "sorcerer.use": 5,
    "sorcerer.breakHold": 3,
  },
};
