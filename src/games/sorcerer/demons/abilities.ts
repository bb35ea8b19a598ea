// Which abilities a character has the use of.
import { isNamedBy, type ItemOf, itemsOf, type World } from "../../../engine";
import { type Character, type Demon, isDemon, isPresent } from "../characters";
import { humanityOrPower } from "../scores";
import { demonsOf, isBound } from "./bonds";
import type { Effect } from "./rules";

export interface Ability {
  item: ItemOf<"sorcererAbility">;
  /** The demon that tires when it is used. A poison or a device has none. */
  demon?: Demon;
  power: number;
}

/** Whether a demon's master has the use of this ability, which the demon then lacks. */
export function isConferred(world: World, { system, actor }: Ability["item"]): boolean {
  return system.conferred && isDemon(actor) && isBound(world, actor);
}

/** Text, "Demons": each ability has as many dice as the demon's Power, unless the item gives its own. */
function abilitiesHeldBy(holder: Character): Ability[] {
  return itemsOf(holder, "sorcererAbility").map((item) => {
    const { dice } = item.system;
    return isDemon(holder) ? { item, demon: holder, power: dice || humanityOrPower(holder) } : { item, power: dice };
  });
}

/** Their own abilities, and those that their demons confer. */
export function abilitiesOf(world: World, user: Character): Ability[] {
  const lenders = isDemon(user) ? [] : demonsOf(world, user).filter(isPresent);
  return [
    ...abilitiesHeldBy(user).filter(({ item }) => !isConferred(world, item)),
    ...lenders.flatMap(abilitiesHeldBy).filter(({ item }) => isConferred(world, item)),
  ];
}

export function findAbility(world: World, user: Character, reference: string): Ability | undefined {
  return abilitiesOf(world, user).find(({ item }) => isNamedBy(item, reference));
}

/** The strongest working ability with this effect. A Protection that names an attack works only on that one. */
export function strongestAbility(world: World, user: Character, effect: Effect, attack?: string): Ability | undefined {
  const covers = (kind: string): boolean =>
    attack === undefined || ["", attack.toLowerCase()].includes(kind.toLowerCase());
  return abilitiesOf(world, user)
    .filter(({ item: { system } }) => system.effect === effect && system.active && covers(system.against))
    .toSorted((a, b) => b.power - a.power)[0];
}
