// What a GM's tracker offers for a foe.
import { type ActorDoc, carriedInUse, itemsOf, type Move, readList, type World } from "../../../engine";
import { asCharacter, type Character, isSorcerer, mpOf } from "../characters";
import { ROUND } from "../durations";
import { Favourite, PLAIN } from "../spells/build";
import { costsOf } from "../spells/costs";
import { designIn } from "../spells/held";
import { aimOf, type Design, lasts } from "../spells/kinds";
import { price } from "../spells/prices";
import { localize } from "../strings";

/** The higher its `score`, the likelier it is. */
type Rated = Move & { score: number };

/** It needs no test, so it comes before any skill. */
const SURE = 101;

function rated(action: string, { id, name }: { id: string | null; name: string }, score: number, more = {}): Rated {
  return { action, label: name, choices: { item: id, ...more }, score };
}

function isHostile(design: Design): boolean {
  return aimOf(design) === "foes" && (typeof design === "object" || design === "blast" || lasts(design));
}

/** Each is built as its first favourite, or else for one round. One that they can't pay for comes last. */
function spellMoves(world: World, actor: Character): Rated[] {
  const costs = costsOf(world);
  return (isSorcerer(actor) ? itemsOf(actor, "openquestSpell") : []).flatMap((spell) => {
    const [design, [favourite]] = [designIn(spell), readList(Favourite, spell.system.favourites)];
    if (!favourite && !isHostile(design)) return [];
    const build = favourite?.build ?? { ...PLAIN, ...(costs.time.has(ROUND) && { time: ROUND }) };
    const score = price(costs, design, build) > mpOf(actor) ? 0 : actor.system.skill("sorcery");
    return rated("openquest.cast", spell, score, build);
  });
}

export function moves(world: World, foe: ActorDoc): Move[] {
  const actor = asCharacter(foe);
  const weapons = itemsOf(actor, "openquestWeapon").filter(({ system }) => system.worn);
  const fists = { action: "openquest.attack", label: localize("sheet.unarmed"), choices: {}, score: 1 };
  const all = [
    ...itemsOf(actor, "openquestTalisman")
      .filter((item) => isHostile(designIn(item)) && item.system.charge.value >= item.system.charge.max)
      .map((item) => rated("openquest.cast", item, item.system.build.time === ROUND ? SURE : 0)),
    ...spellMoves(world, actor),
    ...weapons.map((weapon) => rated("openquest.attack", weapon, actor.system.skill(weapon.system.skill))),
    ...itemsOf(actor, "openquestGear")
      .filter((gear) => gear.system.quantity > 0 && carriedInUse(gear)?.some(({ trigger }) => trigger === "targets"))
      .map((gear) => rated("core.use", gear, 1)),
    ...(weapons.length === 0 ? [fists] : []),
  ];
  return all.toSorted((a, b) => b.score - a.score).map(({ score: _score, ...move }) => move);
}
