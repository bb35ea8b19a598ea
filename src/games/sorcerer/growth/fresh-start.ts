// What a sheet gives up when a new sorcerer is made on it.
import { type Change, DEAD, isDead, itemsOf, remove, setAll, setListed, setStatus, type World } from "../../../engine";
import { allCharacters, isDemon, resetToZero, type Sorcerer } from "../characters";
import { clearState } from "../clean-slate";
import { demonsOf, loosen } from "../demons/bonds";

/** Whether nobody has been made on this sheet yet, so that whatever is on it is a draft for the first. */
export function isUnplayed(world: World, sorcerer: Sorcerer): boolean {
  return !sorcerer.system.kicker && !isDead(sorcerer) && demonsOf(world, sorcerer).length === 0;
}

/** Weapons, gear and notes stay. */
export function freshStart(world: World, sorcerer: Sorcerer): Change[] {
  const state = [
    ...clearState(world, sorcerer),
    ...resetToZero(sorcerer, "tainted"),
    ...setAll(sorcerer, { patron: "", became: "", failures: [], growthLog: [] }),
    setStatus(sorcerer, DEAD, false),
  ];
  if (isUnplayed(world, sorcerer)) return state;

  const demons = allCharacters(world).filter(isDemon);
  return [
    ...state,
    ...setAll(sorcerer, { price: 1, diagram: [] }),
    ...[...itemsOf(sorcerer, "sorcererPast"), ...itemsOf(sorcerer, "sorcererToken")].map(remove),
    ...demonsOf(world, sorcerer).flatMap((demon) => loosen(world, demon)),
    ...demons.map((demon) => setListed(demon, "system.contacts", sorcerer.uuid, false)),
    ...demons.map((demon) => setListed(demon, "system.keepers", sorcerer.uuid, false)),
  ];
}
