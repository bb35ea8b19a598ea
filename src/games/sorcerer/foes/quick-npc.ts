import { asRichText, copyOf, defineQuickNpc, loadItem } from "../../../engine";
import { localize } from "../strings";

/** Each has its strings, a picture, its best score, a weapon, and a trick's effect and picture. */
// prettier-ignore
const CALLINGS = [
  ["collector", "systems/sorceries/icons/sorcerer/sunglasses.svg", "stamina", "BaseballBat", "hold", "systems/sorceries/icons/sorcerer/grab.svg"],
  ["zealot", "systems/sorceries/icons/sorcerer/cultist.svg", "will", "Knife", "daze", "systems/sorceries/icons/sorcerer/blindfold.svg"],
  ["detective", "systems/sorceries/icons/sorcerer/spy.svg", "will", "PocketPistol", "hold", "systems/sorceries/icons/sorcerer/handcuffs.svg"],
  ["orderly", "systems/sorceries/icons/sorcerer/doctor-face.svg", "stamina", "Knife", "confuse", "systems/sorceries/icons/sorcerer/syringe.svg"],
  ["medium", "systems/sorceries/icons/sorcerer/crystal-eye.svg", "will", "PocketPistol", "psychicForce", "systems/sorceries/icons/sorcerer/psychic-waves.svg"],
  ["poacher", "systems/sorceries/icons/sorcerer/hood.svg", "stamina", "HuntingRifle", "hold", "systems/sorceries/icons/sorcerer/wolf-trap.svg"],
] as const;

const LIGHT_ARMS = ["BaseballBat", "BrassKnuckles", "Knife"];
const HEAVY_ARMS = ["HeavyRevolver", "HuntingRifle", "WarAxe"];

/** The better of Stamina and Will, the other, Lore, and the dice of a trick. A new sorcerer has ten points too. */
const SCORES = { minor: [3, 2, 0, 0], equal: [5, 4, 1, 4], dangerous: [7, 5, 2, 6] } as const;

export const quickNpc = defineQuickNpc({
  id: "sorcerer.quickNpc",
  names: "Compendium.sorceries.sorcerer-tables.RollTable.strangers0000000",
  async make(world, rank, pick) {
    const [id, img, best, usual, effect, trickImg] = pick(CALLINGS) ?? CALLINGS[0];
    const [high, low, lore, dice] = SCORES[rank];
    const words = (key: string): string => localize(`callings.${id}.${key}`);
    const arm = pick({ minor: LIGHT_ARMS, equal: [usual], dangerous: HEAVY_ARMS }[rank]) ?? usual;
    const weapon = await loadItem(
      world,
      "sorcererWeapon",
      `Compendium.sorceries.sorcerer-gear.Item.w${arm.padEnd(15, "0")}`,
    );
    const trick = {
      name: words("trick"),
      type: "sorcererAbility",
      img: trickImg,
      system: { effect, dice, description: asRichText(words("how")) },
    };
    return {
      type: "sorcererNpc",
      img,
      system: {
        stamina: low,
        will: low,
        [best]: high,
        lore,
        cover: high,
        humanity: pick([2, 3, 4]),
        coverIs: words("cover"),
        staminaIs: words("stamina"),
        willIs: words("will"),
        looks: words("looks"),
        hardened: lore > 0,
        armour: rank === "dangerous" ? "kevlar" : "none",
      },
      items: [copyOf(world, weapon), ...(dice > 0 ? [trick] : [])],
    };
  },
});
