import {
  copyOf,
  type Data,
  defineQuickNpc,
  isDoc,
  type ItemType,
  loadItem,
  type NewSource,
  type PickAny,
  type Rank,
  type TableResultDoc,
  valueAt,
  type World,
} from "../../../engine";
import { dealsDamage } from "../casting/cast-choices";
import { TABLES } from "../characters";
import { loadGrimoire, spellsIn } from "../grimoires/grimoires";
import { STARTING } from "../growth/rules";
import { preparation } from "../preparation";
import { ABILITIES } from "../saves/abilities";

/** The least of each score and of Hit Protection. A new mage averages 12.5 and 3.5. */
const BY_RANK: Record<Rank, { level: number; score: number; hp: number }> = {
  minor: { level: 0, score: 7, hp: 1 },
  equal: { level: 1, score: 10, hp: 3 },
  dangerous: { level: 3, score: 13, hp: 10 },
};

const PICTURES = [
  "systems/sorceries/icons/street/balaclava.svg",
  "systems/sorceries/icons/street/gas-mask.svg",
  "systems/sorceries/icons/street/fedora.svg",
  "systems/sorceries/icons/street/hooded-figure.svg",
  "systems/sorceries/icons/street/mustache.svg",
  "systems/sorceries/icons/street/sunglasses.svg",
  "systems/sorceries/icons/street/cowled.svg",
  "systems/sorceries/icons/street/plague-doctor-profile.svg",
];

export const quickNpc = defineQuickNpc({
  id: "street.quickNpc",
  names: `${TABLES}.streetNpcNames00`,
  async make(world, rank, pick) {
    const { level, score, hp } = BY_RANK[rank];
    const upTo = (most: number): number => pick([...Array(most + 1).keys()]) ?? 0;
    const draw = async (id: string): Promise<TableResultDoc | undefined> => {
      const table: unknown = await world.load(`${TABLES}.${id}`);
      return isDoc(table, "RollTable") ? pick(table.results.contents) : undefined;
    };
    const system: Data = {
      abilities: Object.fromEntries(ABILITIES.map((id) => [id, score + upTo(4)])),
      hp: full(hp + upTo(2)),
      level,
      nickname: (await draw("streetNicknames0"))?.name ?? "",
      looks: (await draw("streetLooks00000"))?.name ?? "",
    };
    const items: NewSource[] = [];
    for (const type of ["streetWeapon", "streetGear"] as const)
      items.push(copyOf(world, await loadItem(world, type, anyShipped(world, type, pick))));

    const book = level > 0 && (await loadGrimoire(world, anyShipped(world, "streetGrimoire", pick)));
    if (book) {
      const blast = await draw("streetMaleficnce");
      system.maleficence = {
        descriptor: blast?.name ?? "",
        save: ABILITIES.find((id) => id === valueAt(blast?._source, "flags.sorceries.save")) ?? "body",
      };
      system.mana = full(STARTING.mana + level - 1);
      system.grimoire = book.uuid;
      const unknown = new Set(await spellsIn(world, book));
      for (let place = 0; place < STARTING.spells + level - 1; place++) {
        // The first one hurts, so that there is something to open a fight with.
        const spell = pick([...unknown].filter((each) => place > 0 || dealsDamage(each)));
        if (spell && unknown.delete(spell))
          items.push(copyOf(world, spell, { grimoire: book.uuid, ...preparation(place < level) }));
      }
    }
    const img = pick(PICTURES);
    return { type: "streetNpc", img, prototypeToken: { texture: { src: img } }, system, items };
  },
});

function full(max: number): Data {
  return { value: max, max };
}

/** What a GM keeps in other compendia could be of any strength. */
function anyShipped(world: World, type: ItemType, pick: PickAny): string {
  const uuids = world.packEntries(type).map(({ uuid }) => uuid);
  return pick(uuids.filter((uuid) => uuid.startsWith("Compendium.sorceries.")).toSorted()) ?? "";
}
