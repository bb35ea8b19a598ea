import { type Basis, basis, type Change } from "../../../engine";
import { findCharacter, isDemon, isPresent } from "../characters";
import type { Side } from "../pools/side";
import { isAnsweredUnseen } from "./opposing-pool";
import type { Rolling, RollRules } from "./rules";

/** What a roll takes for granted: that its demons are in the world, and whom they serve or lend their Grace to. */
export function basesOf(roll: RollRules, rolling: Rolling, side: Side, spends: readonly Change[]): Basis[] {
  const { world, actor, target } = rolling;
  const tired = spends.flatMap(({ doc }) => findCharacter(world, doc) ?? []);
  const demons = [...new Set([actor, target, ...tired])].filter(isDemon);
  const servants = demons.filter((demon) => [actor.uuid, target?.uuid].includes(demon.system.master));
  const leansOnGrace = !isDemon(actor) && side.terms.some(([label]) => label === "grace");
  return [
    ...demons.filter(isPresent).map((demon) => basis(demon, "system.presence")),
    ...servants.map((demon) => basis(demon, "system.master")),
    ...(leansOnGrace ? [basis(actor, "system.patron")] : []),
    ...(roll.builtOn?.(rolling) ?? []),
    ...((target && isAnsweredUnseen(roll, rolling) && roll.answerBuiltOn?.(target)) || []),
  ];
}
