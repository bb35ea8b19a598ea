// What a card offers for a spell, for as long as it is being shaped.
import { actionName, canAct, isDead, type Offer, percent, type Ref, type World } from "../../../engine";
import { findCharacter, isAnyInView, type Spell, willpowerLeft } from "../characters";
import { chanceOfAtLeast } from "../pools/odds";
import { sorceryPool } from "../pools/terms";
import { casterOf, findSpell } from "../spells/spells";
import { localize } from "../strings";
import { takeTurn } from "../turns/turns";
import { goalOf } from "./intent";
import { isReady } from "./shaping";

function offerOf(caster: Ref, item: string, verb: string, label = actionName(`ancient.${verb}`)): Offer {
  return { label, action: `ancient.${verb}`, choices: { item }, actor: caster.uuid };
}

/** For a spell that was begun with no word of what it is to do. */
export function shapingOffers(world: World, caster: Ref, item: string, { canRelease = false } = {}): Offer[] {
  const spell = findSpell(world, item);
  if (spell?.system.state !== "shaping") return [];
  const verbs = canRelease && isReady(spell) ? ["shape", "release", "notice"] : ["shape", "notice"];
  return verbs.map((verb) => offerOf(caster, item, verb));
}

function rollAgain(world: World, spell: Spell): Offer {
  const [caster, { successes, rolls, circle }] = [casterOf(spell), spell.system];
  const pool = sorceryPool(world, caster, spell.system);
  const short = goalOf(spell) - successes;
  const chance = short > 0 && rolls + 1 >= circle ? chanceOfAtLeast(pool, short) : 0;
  const label = localize(chance > 0 ? "actions.shape.againAt" : "actions.shape.again", { chance: percent(chance) });
  const isPlain = willpowerLeft(caster) > 0 && canAct(world, caster) && takeTurn(world, caster).warnings.length === 0;
  return { ...offerOf(caster, spell.uuid, "shape", label), isSettled: isPlain };
}

/**
 * For a spell that was asked for, on the card of its latest roll. The first button needs no dialog unless there is
 * something to decide. `wasEnough` is as that roll left it, so that countermagic moves no button from under a click.
 */
export function intentOffers(world: World, item: string, rollNumber: number, wasEnough: boolean): Offer[] {
  const spell = findSpell(world, item);
  if (spell?.system.state !== "shaping" || spell.system.rolls > rollNumber) return [];
  const offer = (verb: string, label?: string): Offer => offerOf(casterOf(spell), item, verb, label);
  const isEnough = isReady(spell) && spell.system.successes >= goalOf(spell);
  if (!wasEnough && !isEnough) {
    const lesser = isReady(spell) ? [offer("release", localize("actions.release.lesser"))] : [];
    return [rollAgain(world, spell), offer("notice"), ...lesser];
  }
  const hasLostTarget = spell.system.intent.targets.some((uuid) => {
    const target = findCharacter(world, uuid);
    return !target || isDead(target);
  });
  return [
    { ...offer("release"), isSettled: isEnough && !hasLostTarget && !isAnyInView(world, spell.system.noticed) },
    offer("release", localize("actions.release.change")),
    offer("notice"),
    ...(isEnough ? [] : [rollAgain(world, spell)]),
  ];
}
