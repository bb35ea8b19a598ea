import { copyOf, defineQuickNpc, loadItem, type NewSource, type World } from "../../../engine";
import { preset } from "../conditions/rules";
import { ATTRIBUTES } from "../scores";
import { loadSchool } from "../spells/schools";
import { localize } from "../strings";
import { SORTS } from "./sorts";

const PACKS = "Compendium.sorceries.ancient";

/** A new sorcerer has Willpower 7, Essence 2, seven health levels, and 4 in what they are best at. */
const SCORES = {
  minor: { dots: 2, willpower: 4, health: 5, essence: 1, armour: 0, tier: "terrestrial" },
  equal: { dots: 3, willpower: 7, health: 7, essence: 2, armour: 1, tier: "terrestrial" },
  dangerous: { dots: 4, willpower: 9, health: 10, essence: 4, armour: 3, tier: "celestial" },
};

/** The school, and a spell of it that is ready to release. */
async function sorceryOf(world: World, id: string, name: string, successes: number): Promise<NewSource[]> {
  const school = await loadSchool(world, `${PACKS}-schools.Item.${id}`);
  const { resist, link, daily, grip } = school.system;
  const system = { schoolName: school.name, resist, link, daily, grip, state: "held", successes, rolls: 1 };
  return [copyOf(world, school), { name, type: "ancientSpell", img: school.img, system }];
}

export const quickNpc = defineQuickNpc({
  id: "ancient.quickNpc",
  names: `${PACKS}-tables.RollTable.tbNamesInTheCity`,
  async make(world, rank, pick) {
    const { id, img, weapon, school, talent, trick, isMagical } = pick(SORTS[rank]) ?? SORTS[rank][0];
    const { dots, willpower, health, ...scores } = SCORES[rank];
    const arm = await loadItem(world, "ancientWeapon", `${PACKS}-gear.Item.${weapon}`);
    const best = ["dexterity", "stamina", "wits", school ? "intelligence" : "strength"];
    const trained = [arm.system.ability, talent, school ? "occult" : "alertness"];
    return {
      type: "ancientNpc",
      img,
      system: {
        ...scores,
        nature: school ? "sorcerer" : isMagical ? "magical" : "mundane",
        looks: localize(`sorts.${id}`),
        willpower: { value: willpower, max: willpower },
        health: { value: health, max: health },
        attributes: Object.fromEntries(ATTRIBUTES.map((each) => [each, best.includes(each) ? dots : 2])),
        abilities: Object.fromEntries(trained.map((each) => [each, { rating: dots, steady: rank === "dangerous" }])),
      },
      items: [
        copyOf(world, arm, trick && { carries: [{ ...preset(trick), trigger: "hit" }] }),
        ...(school ? await sorceryOf(world, school, localize(`readySpells.${id}`), dots + 1) : []),
      ],
    };
  },
});
