import {
  type Change,
  findOwnItem,
  itemChoice,
  itemsOf,
  oneOfChoice,
  ownItem,
  toggleChoice,
  type World,
} from "../../../engine";
import type { Character } from "../characters";
import { chosenPart, part } from "../pools/side";
import { actionChoices, diceChoice, itemOptions, type Roller, scoreChoice, withSword } from "../rolling/choices";
import { opponentOrDiceChoices } from "../rolling/opponent";
import { defineRoll, type Rolling } from "../rolling/rules";
import { keepWin, tradedWinId } from "../rolling/victories";
import { SMALL_HANDGUN } from "../setting/house-values";
import { isInPlay } from "../setting/options";
import { labelOf, localize, orNone } from "../strings";
import { roundOf, turnOf } from "../turns/turns";
import { situationDice, SITUATIONS } from "./rules";
import { armorVeil, checkDamageRow, damageChoice, STRIKE, strikeStakes } from "./strike";

/** Text, "Combat": a blow against Stamina, whose victories become damage. With no `item`, it is with fists. */
export const attack = defineRoll({
  ...STRIKE,
  kind: "attack",
  choices: {
    ...opponentOrDiceChoices,
    score: scoreChoice("stamina"),
    ...actionChoices,
    item: itemChoice({
      options: ({ actor, choices }: Roller) =>
        orNone(itemOptions(itemsOf(actor, "sorcererWeapon"), choices.item), localize("bareHands")),
    }),
    damage: damageChoice,
    locks: toggleChoice(),
    situation: oneOfChoice(SITUATIONS, { labels: "situations", when: withSword }),
    trade: diceChoice({ when: withSword }),
  },

  pool(attacking) {
    const { world, actor, choices } = attacking;
    checkDamageRow(world, choices.damage);
    const base = [chosenPart(world, actor, choices.score)];
    const veil = armorVeil(attacking, damageOf(attacking));
    if (!choices.item) return { base, extras: veil };
    const weapon = ownItem(actor, "sorcererWeapon", choices.item);
    const { name, system } = weapon;
    const edge = isInPlay(world, "sword") ? situationDice(system.style, choices.situation) : 0;
    return { base, weapon, extras: [part(name, system.dice + edge), ...veil] };
  },

  opposedBy: ["stamina"],

  stakes(result) {
    const { world, actor, choices, victories } = result;
    if (victories < 0) return {};
    const traded = isInPlay(world, "sword") ? Math.min(choices.trade, victories - 1) : 0;
    const damage = damageOf(result);
    return {
      changes: traded > 0 ? keepForNextRound(world, actor, traded) : [],
      ...strikeStakes(result, { victories: victories - traded, damage, locks: choices.locks }),
    };
  },
});

/** Text, "Other Changes": a dagger that is thrown without warning wounds like a gunshot. */
function damageOf({ world, actor, choices }: Rolling<Record<"item" | "situation" | "damage", string>>): string {
  if (choices.damage) return choices.damage;
  const weapon = findOwnItem(actor, "sorcererWeapon", choices.item)?.system;
  const isThrownDagger = isInPlay(world, "sword") && weapon?.style === "dagger" && choices.situation === "thrown";
  return isThrownDagger ? SMALL_HANDGUN : (weapon?.damage ?? "");
}

/** Text, "Other Changes": victories can be held back, for the next round alone. Outside a fight, any roll can have them. */
function keepForNextRound(world: World, actor: Character, dice: number): Change[] {
  const fight = turnOf(world, actor)?.combatant.parent;
  const when = fight ? { id: tradedWinId(world, fight), round: roundOf(fight) + 1 } : { id: world.newId(), round: 0 };
  return keepWin(actor, { ...when, label: labelOf("trade"), dice });
}
