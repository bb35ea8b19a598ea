import { copyOf, defineQuickNpc, isDoc, type Rank } from "../../../engine";
import { localize } from "../strings";

/** A new Neonate rolls at 1 or 2, and has as much Nerve. */
const KNOWLEDGE: Record<Rank, number[]> = { minor: [1], equal: [2, 3], dangerous: [5, 6, 7] };

/** Its key under `callings` in `lang/`, its picture, and the ids of what it has from the compendium. */
type Calling = [key: string, img: string, ...items: string[]];

const CALLINGS: Record<Rank, [Calling, ...Calling[]]> = {
  minor: [
    ["cutpurse", "systems/sorceries/icons/awakening/robber.svg", "itPocketfulOfAsh"],
    ["netter", "systems/sorceries/icons/awakening/farmer.svg", "itEelNet00000000"],
    ["mummer", "systems/sorceries/icons/awakening/jester-hat.svg", "spBorrowedVoice0"],
    ["novice", "systems/sorceries/icons/awakening/monk-face.svg", "itCrackedHandbel"],
  ],
  equal: [
    ["watch", "systems/sorceries/icons/awakening/barbute.svg", "itWatchmansSword"],
    ["bargee", "systems/sorceries/icons/awakening/pirate-captain.svg", "itBoathook000000", "itEelNet00000000"],
    ["charmer", "systems/sorceries/icons/awakening/witch-face.svg", "spWinterInMarrow"],
    ["spy", "systems/sorceries/icons/awakening/cloak-dagger.svg", "itPocketfulOfAsh", "afEasilyOverlook"],
  ],
  dangerous: [
    ["breaker", "systems/sorceries/icons/awakening/brute.svg", "itFoundryHammer0"],
    [
      "finder",
      "systems/sorceries/icons/awakening/plague-doctor-profile.svg",
      "itWatchmansSword",
      "itEelNet00000000",
      "afTasteOfLies000",
    ],
    ["exile", "systems/sorceries/icons/awakening/old-king.svg", "spKneel000000000", "itWatchmansSword"],
    ["initiate", "systems/sorceries/icons/awakening/cowled.svg", "spWinterInMarrow", "spKneel000000000"],
  ],
};

export const quickNpc = defineQuickNpc({
  id: "awakening.quickNpc",
  names: "Compendium.sorceries.awakening-tables.RollTable.tbNamesOnTheRoad",
  async make(world, rank, pick) {
    const [key, img, ...ids] = pick(CALLINGS[rank]) ?? CALLINGS[rank][0];
    const found: unknown[] = await Promise.all(
      ids.map((id) => world.load(`Compendium.sorceries.awakening-items.Item.${id}`)),
    );
    const words = ["role", "expertise", "looks"].map((field): [string, string] => [
      field,
      localize(`callings.${key}.${field}`),
    ]);
    return {
      type: "awakeningNpc",
      img,
      system: { ...Object.fromEntries(words), knowledge: pick(KNOWLEDGE[rank]) },
      items: found.filter((item) => isDoc(item, "Item")).map((item) => copyOf(world, item)),
    };
  },
});
