import { type Cast, DISGUISE, enter, enterDisguised, enterHidden, give, HIDDEN_NPC, number } from "../cast.ts";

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
