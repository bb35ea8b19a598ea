import { type Cast, DISGUISE, enter, enterDisguised, enterHidden, give, HIDDEN_NPC, number } from "../cast.ts";

const changing = (key: string, by: number) => ({ changes: [{ path: `system.${key}`, by }] });
const TERMS = [
  changing("abilities.body", -3),
  changing("hp.max", 2),
  changing("mana.max", -1),
  changing("modifiers.saves", 2),
  changing("modifiers.damage", -2),
  { ...changing("modifiers.ongoing", 1), save: "body" },
  { ...changing("modifiers.actions", -1), avoidedBy: "intellect" },
  { cannotAct: true, endsOnHarm: true },
];
const TIMES = [
  { unit: "rounds", amount: "1d4", extra: 1 },
  { unit: "turns", amount: "1" },
  { unit: "days", amount: "2" },
  { unit: "scene" },
  { unit: "rest" },
  { unit: "source" },
];

export const cast: Cast = {
  async gather({ gm }) {
    await enter(gm, "street-mages", "Agnes Okonkwo", "Player1");
    await enter(gm, "street-mages", "Cassius Penny", "Player2");
    await enter(gm, "street-foes", "Doorstep Thug");
    await enterDisguised(gm, "street-foes", "Mr Tallow", { "system.mana": { value: 7450, max: 7490 } });
    await enterHidden(gm, "street-foes", "Velvet Ansa");
    await gm.setSetting("streetPlace", await gm.import("street-places", "The Lucky Eel"));
    await gm.import("street-grimoires", "Dead Air");
    return [DISGUISE, HIDDEN_NPC, number("an NPC's Mana", 7400, 7499)];
  },
  async equip(campaign) {
    await give(campaign, "Agnes Okonkwo", "streetSpell");
    await give(campaign, "Cassius Penny", "streetWeapon");
    const { gm, world, luck } = campaign;
    for (const name of ["Agnes Okonkwo", "Cassius Penny", "Doorstep Thug", "Mr Tallow"]) {
      const { uuid } = world.all("Actor").find((each) => each.prototypeToken.name === name)!;
      const own = luck.about(`${name}'s own`);
      const carrying = (key: string, triggers: string[]) => [
        {
          name: `Odd ${key}`,
          trigger: own.oneOf(`${key} trigger`, triggers),
          ...own.oneOf(`${key} terms`, TERMS),
          ...own.oneOf(`${key} time`, TIMES),
        },
      ];
      const spell = {
        dice: "1d4",
        effect: own.oneOf("effect", ["other", "damage", "heal"]),
        save: own.oneOf("save", ["none", "psyche"]),
      };
      for (const [type, system] of [
        ["streetSpell", { ...spell, carries: carrying("spell", ["targets", "failedSave", "user"]) }],
        ["streetWeapon", { carries: carrying("weapon", ["hit", "user"]) }],
        ["streetGear", { carries: carrying("gear", ["targets", "user", "worn"]) }],
      ] as const) {
        await gm.createIn(uuid, "Item", { name: "Home-made", type, system });
      }
      await gm.update(uuid, { "flags.sorceries.carries": carrying("blast", ["failedSave", "targets", "user"]) });
    }
    // A copy from before spells carried anything, for a GM to refresh.
    await gm.update(await give(campaign, "Cassius Penny", "streetSpell", "Floor Filler"), { "system.carries": [] });
  },
  choices: {
    "street.create": ({ seat, luck }) => ({
      grimoire: luck.document(seat.world.packEntries("streetGrimoire"))!.uuid,
      name: "Newcomer",
      prepared: luck.between("prepared", 0, 2),
    }),
    "street.hold": () => ({ risks: ["seizing"] }),
    "street.resist": ({ luck }) => ({ amount: luck.between("amount", 1, 6) }),
  },
  weights: { "street.cast": 4, "street.downtime": 2 },
};
