import { isWearable, itemsOf, type Move, type World } from "../../../engine";
import { ASSAULTS } from "../abilities/assaults";
import type { Character } from "../characters";
import { abilitiesOf } from "../demons/abilities";
import { localize } from "../strings";
import { isLocked, turnOf } from "../turns/turns";

const WOUNDING = new Set(["specialDamage", "psychicForce"]);

/** For the tracker, with what wounds first. Each is declared, unless the fight uses another game's turns. */
export function attacksOf(world: World, actor: Character): Move[] {
  const turn = turnOf(world, actor);
  if (turn?.plan && isLocked(turn.combatant.parent)) return [];
  const call = (move: string, label: string, item = ""): Move =>
    turn
      ? { label, isSecret: true, action: "sorcerer.declare", choices: { move, item } }
      : { label, action: `sorcerer.${move}`, choices: { item } };

  const assaults = abilitiesOf(world, actor)
    .map(({ item }) => item)
    .filter(({ system }) => system.active && ASSAULTS.some(({ kind }) => kind === system.effect));
  const uses = (wounds: boolean): Move[] =>
    assaults
      .filter(({ system }) => WOUNDING.has(system.effect) === wounds)
      .map((item) => call("use", item.name, item.actor?.uuid === actor.uuid ? item.id : item.uuid));
  const weapons = itemsOf(actor, "sorcererWeapon").filter((weapon) => weapon.system.worn || !isWearable(weapon));
  const armed = [...uses(true), ...weapons.map(({ name, id }) => call("attack", name, id))];
  return [...armed, ...uses(false), ...(armed.length > 0 ? [] : [call("attack", localize("bareHands"))])];
}
