import { type Data, isItem, isSame, type ItemDoc, itemsOf, readList } from "../../../engine";
import { isCharacter } from "../characters";
import { localize } from "../strings";
import { buildIn, Favourite } from "./build";

const SIGILS = [
  "systems/sorceries/icons/openquest/triquetra.svg",
  "systems/sorceries/icons/openquest/ouroboros.svg",
  "systems/sorceries/icons/openquest/star-swirl.svg",
  "systems/sorceries/icons/openquest/moon.svg",
  "systems/sorceries/icons/openquest/sun.svg",
  "systems/sorceries/icons/openquest/ankh.svg",
  "systems/sorceries/icons/openquest/rune-stone.svg",
  "systems/sorceries/icons/openquest/comet-spark.svg",
];

/** A hotbar shows only pictures, so each of a sorcerer's favourites has a sigil in place of its spell's. */
export function favouriteOnHotbar(item: ItemDoc, choices: Data): { name: string; img?: string } | undefined {
  if (!isItem(item, "openquestSpell") || !isCharacter(item.actor) || !("time" in choices)) return undefined;
  const all = itemsOf(item.actor, "openquestSpell").flatMap(({ id, system }) =>
    readList(Favourite, system.favourites).map((favourite) => ({ ...favourite, id })),
  );
  const place = all.findIndex(({ id, build }) => id === item.id && isSame(build, buildIn(choices)));
  const name = all[place]?.name;
  if (name === undefined) return undefined;
  return { name: localize("sheet.favouriteOf", { spell: item.name, name }), img: SIGILS[place % SIGILS.length] };
}
