// What the rolls that a sorcerer makes against a demon share.
import {
  type ActorDoc,
  actorOptions,
  actorsChoice,
  canAct,
  type Choice,
  findTargets,
  type World,
} from "../../../engine";
import { asDemon, asSorcerer, isDemon, isSorcerer, nameOf } from "../characters";
import { isDemonOf } from "../demons/bonds";
import { part, type PoolPart } from "../pools/side";
import { actionChoices, diceChoice, type Roller } from "../rolling/choices";
import { followingTarget } from "../rolling/form";
import { opponentChoice, othersInReach, targetedOpponent, uuidsIn } from "../rolling/opponent";
import type { Rolling } from "../rolling/rules";
import { refuse, warnIf } from "../strings";

export const RITUALS = ["contact", "summon", "bind", "punish", "banish", "contain"] as const;

/** It takes a sorcerer. Text, "Combat": a demon that was destroyed is gone for good. */
export function checkRitual({ world, actor, target }: Rolling<unknown>): void {
  asSorcerer(actor);
  if (isDemon(target) && target.system.presence === "gone") refuse("gone", { name: nameOf(world, target) });
}

/** Text, "Sorcery" in Sorcerer & Sword: an Immanent demon can't be called into the world, or sent out of it. */
export function checkNotImmanent({ world, target }: Rolling<unknown>): void {
  if (isDemon(target) && target.system.origin === "immanent") refuse("immanent", { name: nameOf(world, target) });
}

function warnIfBeyond({ world, target }: Rolling<unknown>): string[] {
  const demon = asDemon(target);
  return warnIf(demon.system.presence === "beyond", "beyond", { name: nameOf(world, demon) });
}

export const RITUAL = {
  needsTarget: "demon",
  isRitual: true,
  isAnsweredAtOnce: true,
  check: checkRitual,
  warnings: warnIfBeyond,
} as const;

export const ritualChoices = { targets: opponentChoice({ among: "demons" }), ...actionChoices };

/** The uuid of the demon that has been picked or, before any has, that would be suggested. */
export function demonPicked(choosing: Roller): string {
  const { targets } = choosing.choices;
  return (Array.isArray(targets) ? uuidsIn(targets) : targetedOpponent(choosing, "demons"))[0] ?? "";
}

/** Text, "Sorcery": a True Name gives dice. A master starts with those that they paid for at the Binding. */
export const trueNameChoice = followingTarget(
  diceChoice({
    suggest(choosing: Roller) {
      const demon: unknown = choosing.world.find(demonPicked(choosing));
      return isDemonOf(demon, choosing.actor) ? demon.system.named : 0;
    },
  }),
);

function canHelp(world: World, helper: ActorDoc): boolean {
  return isSorcerer(helper) && canAct(world, helper);
}

/** Text, "Sorcery": other sorcerers can help, except to Bind or to Punish. */
export const helpersChoice: Choice<string[]> = {
  ...actorsChoice(),
  control(choosing: Roller, value) {
    const options = actorOptions(
      choosing.world,
      othersInReach(choosing, uuidsIn(value)).filter((each) => canHelp(choosing.world, each)),
    );
    return options.length > 0 ? { type: "pick", options, many: true, empty: "" } : undefined;
  },
};

/** Our ruling: each helper adds a die. */
export function helpersPart({ world, actor, choices }: Rolling<{ helpers: string[] }>): PoolPart {
  const others = findTargets(world, choices.helpers).filter(({ uuid }) => uuid !== actor.uuid);
  return part("helpers", others.filter((each) => canHelp(world, each)).length);
}
