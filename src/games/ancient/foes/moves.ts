import { actionName, type ActorDoc, itemsOf, type Move, type World } from "../../../engine";
import { isReady } from "../casting/shaping";
import { asCharacter, type Spell } from "../characters";
import { spellsOf } from "../spells/spells";
import { localize } from "../strings";

/** Any more would push the weapons off the tracker. */
const MOST_SPELLS = 3;

function move(verb: string, item: string, label = actionName(`ancient.${verb}`)): Move {
  return { label, action: `ancient.${verb}`, choices: { item } };
}

/** These name no spell, so that each of a group goes on with its own. */
function nextSteps(spell: Spell): Move[] {
  return [...(isReady(spell) ? [move("release", "")] : []), move("shape", "")];
}

/** The spell in hand, those that are pre-cast, the schools, and then the weapons that are held. */
export function moves(world: World, foe: ActorDoc): Move[] {
  const actor = asCharacter(foe);
  const [inHand] = spellsOf(world, actor, "shaping");
  const schools = inHand || actor.system.nature === "mundane" ? [] : itemsOf(actor, "ancientSchool");
  const spells = [
    ...(inHand ? nextSteps(inHand) : []),
    ...spellsOf(world, actor, "held").map(({ id, name }) => move("release", id, name)),
    ...schools.map(({ id, name }) => move("cast", id, name)),
  ];
  const weapons = itemsOf(actor, "ancientWeapon").filter(({ system }) => system.worn);
  const arms = weapons.length > 0 ? weapons : [{ id: "", name: localize("actions.attack.unarmed") }];
  return [...spells.slice(0, MOST_SPELLS), ...arms.map(({ id, name }) => move("attack", id, name))];
}
