import { actionName, type ActorDoc, carriedInUse, type Data, itemsOf, type Move, type World } from "../../engine";
import { asCharacter, type Spell } from "./characters";
import { isWeapon } from "./fighting/cuff";
import { isInGrapple, sideOf } from "./fighting/grapples";
import { publicFace } from "./magic/face";
import { lesserForm } from "./magic/spells";

function move(verb: string, label = actionName(`awakening.${verb}`), choices: Data = {}): Move {
  return { label, action: `awakening.${verb}`, choices };
}

function isAttack(spell: Spell): boolean {
  return lesserForm(spell.system).damage > 0 || (carriedInUse(spell) ?? []).some(({ trigger }) => trigger !== "user");
}

/** A foe in a grapple still has attacks, since its row may speak for a whole group. */
export function moves(world: World, actor: ActorDoc): Move[] {
  const foe = asCharacter(actor);
  const spells = itemsOf(foe, "awakeningSpell").filter(isAttack);
  const weapons = itemsOf(foe, "awakeningItem")
    .filter(isWeapon)
    .toSorted((a, b) => b.system.damage - a.system.damage);
  return [
    ...(isInGrapple(foe) ? [move(sideOf(world, foe) === "holder" ? "release" : "escape")] : []),
    ...spells.map((spell) => move("cast", publicFace(world, spell).name, { item: spell.id })),
    ...(weapons.length > 0 ? weapons.map(({ id, name }) => move("cuff", name, { item: id })) : [move("cuff")]),
    move("grapple"),
  ];
}
