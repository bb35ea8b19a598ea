// What a character has declared for a round: in words, and as the start of their next declaration.
import { itemsOf } from "../../../core/items";
import { findActor } from "../../../core/lookup";
import { DEAD } from "../../../core/statuses";
import { abilityNamed, type Character, isDemon, nameOf, othersTargeted } from "../characters";
import { type Turn, turnAt, turnOf } from "../rounds";
import { say } from "../words";

export type Declared = NonNullable<Turn["plan"]>;

/** Actions that nobody opposes. They are rolled for their place in the order. */
export const EASY = ["draw", "aim"];

/** The weapon or the ability that a declaration names, if they still have it. */
function meansOf(actor: Character, move: string, item: string): Item.Implementation | undefined {
  if (move === "use") return abilityNamed(actor, item)?.item;
  const weapons = move === "attack" ? itemsOf(actor, "sorcererWeapon") : [];
  return weapons.find(({ id, uuid }) => id === item || uuid === item);
}

/** A demon's ability is named only if `isForGm`. */
export function describe(actor: Character, { move, intent, targets, item }: Declared, isForGm = false): string {
  const target = EASY.includes(move) || move === "defend" ? null : findActor(targets[0]);
  const means = isForGm || !isDemon(actor) ? meansOf(actor, move, item)?.name : undefined;
  const what = [say(`moves.${move}`), means && `(${means})`, target && say("versus", { name: nameOf(target) })];
  return [what.filter(Boolean).join(" "), intent].filter(Boolean).join(": ");
}

/** Whoever has a weapon means to attack with it. */
export function armed(actor: Character, move: string): Partial<Declared> {
  const [weapon] = move === "attack" ? itemsOf(actor, "sorcererWeapon") : [];
  return weapon ? { item: weapon.uuid } : {};
}

/** The same again, without the dice that belonged to that moment. A token that is targeted now comes first. */
export function asLastRound(actor: Character): Partial<Declared> {
  const place = turnOf(actor)?.place;
  const { plan } = (place && turnAt(place, -1)) ?? {};
  if (!plan || (plan.item && !meansOf(actor, plan.move, plan.item))) return {};
  const { move, item, score, damage, targets } = plan;
  const aimed = othersTargeted(actor).slice(0, 1);
  return {
    move,
    item,
    score,
    damage,
    targets: aimed.length > 0 ? aimed : targets.filter((uuid) => findActor(uuid)?.statuses.has(DEAD) === false),
  };
}
