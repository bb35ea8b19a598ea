import { actionName, type ActorDoc, type ItemDoc, itemsOf, type Move, storedNumber, type World } from "../../../engine";
import { dealsDamage } from "../casting/cast-choices";
import { asCharacter, MANA } from "../characters";
import { localize } from "../strings";

function using(action: string, items: Pick<ItemDoc, "id" | "name">[]): Move[] {
  return items.map(({ id, name }) => ({ label: name, action, choices: { item: id } }));
}

/** What is quick and safe comes first. A spell without Mana is sure to go wrong, so it comes last. */
export function moves(_world: World, actor: ActorDoc): Move[] {
  const spells = itemsOf(actor, "streetSpell").filter(
    (spell) => dealsDamage(spell) || (spell.system.effect !== "heal" && spell.system.save !== "none"),
  );
  const casts = (ready: boolean): Move[] =>
    using(
      "street.cast",
      spells.filter(({ system }) => system.ready === ready),
    );
  const weapons = using("street.attack", itemsOf(actor, "streetWeapon"));
  const unarmed =
    weapons.length > 0 ? [] : [{ label: localize("sheet.improvise"), action: "street.attack", choices: {} }];
  if (storedNumber(asCharacter(actor), MANA) < 1) return [...weapons, ...unarmed, ...using("street.cast", spells)];

  const maleficence = { label: actionName("street.maleficence"), action: "street.maleficence", choices: {} };
  // The tracker has room for four, so a third prepared spell gives way to the other kinds of attack.
  const prepared = casts(true);
  return [...prepared.slice(0, 2), ...weapons, maleficence, ...prepared.slice(2), ...casts(false), ...unarmed];
}
