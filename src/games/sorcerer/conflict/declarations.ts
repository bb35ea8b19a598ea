// What can be declared for a round, and how a declaration reads.
import * as v from "valibot";
import {
  type ActionRequest,
  adjust,
  type Choosing,
  type Data,
  type FieldOption,
  findActor,
  findOwnItem,
  type Guarded,
  type ItemDoc,
  only,
  request,
  type World,
} from "../../../engine";
import { useAbility } from "../abilities/use";
import { type Character, gmOnlyIf, isDemon, nameOf } from "../characters";
import { findAbility } from "../demons/abilities";
import { passesForHuman } from "../demons/passing";
import { attack } from "../harm/attack";
import { sense } from "../humanity/sense";
import type { Opening } from "../pools/opening";
import { scorePart } from "../pools/side";
import { banish } from "../rituals/banish";
import { bind } from "../rituals/bind";
import { contact } from "../rituals/contact";
import { contain } from "../rituals/contain";
import { instruct } from "../rituals/instruct";
import { punish } from "../rituals/punish";
import { summon } from "../rituals/summon";
import { testChoices } from "../rolling/choices";
import { plainRoll } from "../rolling/roll";
import { choicesIn, defineRoll, type Move, type Rolling, rollOfKind, type RollRules } from "../rolling/rules";
import { isInPlay } from "../setting/options";
import { localize, optionsOf } from "../strings";
import { hypnotise } from "../sword/hypnotise";
import { pact } from "../sword/pact";
import { trap } from "../sword/trap";
import { Declaration, DECLARED_MOVES, type Turn } from "../turns/turns";

/** Text, "Combat": drawing and aiming are actions. Nothing opposes them, so their dice only set the order. */
const EASY_ACTION = {
  choices: testChoices,
  pool: ({ world, actor }: Rolling<unknown>) => ({ base: [scorePart(world, actor, "stamina")] }),
  skipsDice: () => "done",
};

const draw = defineRoll({ ...EASY_ACTION, kind: "draw", title: () => localize("moves.draw") });

/** Our ruling: aiming gives one die. */
const aim = defineRoll({
  ...EASY_ACTION,
  kind: "aim",
  title: () => localize("moves.aim"),
  withoutDice: ({ actor }) => ({ changes: [adjust(actor, "system.edge", 1)] }),
});

/** A full defence rolls nothing, so it is not among these. */
export const ROLLED_MOVES: readonly Move[] = [
  plainRoll,
  attack,
  useAbility,
  instruct,
  draw,
  aim,
  sense,
  contact,
  summon,
  bind,
  punish,
  banish,
  contain,
  pact,
  trap,
  hypnotise,
];

const ROLLS = ROLLED_MOVES.flatMap(({ rolls }) => rolls);

/** `undefined` for a full defence. */
export function declaredMove(name: unknown): Move | undefined {
  return ROLLED_MOVES.find(({ verb }) => verb === name);
}

/** The moves that the supplements in play allow. */
export function moveOptions({ world }: Choosing): FieldOption[] {
  const isAllowed = (name: string): boolean => {
    const supplement = declaredMove(name)?.supplement;
    return !supplement || isInPlay(world, supplement);
  };
  return optionsOf("moves", DECLARED_MOVES.filter(isAllowed));
}

/** The rules of a roll that was thrown for a round. */
export function rollThrownIn({ kind }: Opening): RollRules {
  return rollOfKind(ROLLS, kind);
}

/** A declaration with its move's own choices, and no other move's. Any keeps its target, for the next round to offer. */
export function declarationOf(given: Data): Declaration {
  const { move, intent, targets } = v.parse(Declaration, given);
  return v.parse(Declaration, { ...choicesIn(declaredMove(move)?.choices ?? {}, given), move, intent, targets });
}

/** The weapon or the ability that a declaration names, if they still have it. */
export function itemDeclared(world: World, actor: Character, { move, item }: Declaration): ItemDoc | undefined {
  if (move === "use") return findAbility(world, actor, item)?.item;
  return move === "attack" ? findOwnItem(actor, "sorcererWeapon", item) : undefined;
}

/** Only GMs learn which ability a demon means to use. */
export function describeDeclaration(world: World, actor: Character, declaration: Declaration): Guarded<string> {
  const { move, intent, targets } = declaration;
  const target = declaredMove(move)?.choices.targets && findActor(world, targets[0]);
  const words = (item?: ItemDoc): string => {
    let action = localize(`moves.${move}`);
    if (item) action = localize("declared.with", { action, item: item.name });
    if (target) action = localize("declared.against", { action, name: nameOf(world, target) });
    return intent ? localize("declared.intent", { action, intent }) : action;
  };
  const isSecret = isDemon(actor) && (move === "use" || !passesForHuman(world, actor));
  return only(gmOnlyIf(isSecret), words(itemDeclared(world, actor, declaration)), words());
}

export function requestThrow({ actor, combatant, round }: Turn, automatic: boolean): ActionRequest {
  return { ...request("sorcerer.throw", actor, { round }, { secret: combatant.hidden }), automatic };
}
