// A ward takes dice from everything that its subjects do against its caster.
import { targeted } from "../../core/actions/targets";
import { findActor } from "../../core/lookup";
import { isConcealed, publicName } from "../../core/public-face";
import type { Field } from "../../core/sheets/fields";
import { type Character, everyone, isCharacter, spellsOf } from "./characters";
import { amountOf } from "./rules/spells";
import { say, selectField } from "./words";

/** What the target's strongest ward adds to this actor's dice: 0 or less. */
export function wardDice({ uuid }: Character, against?: string): number {
  const target = findActor(against);
  const wards = isCharacter(target) ? spellsOf(target, "running") : [];
  const strengths = wards.map(({ system }) => (system.targets.includes(uuid) ? amountOf(system.rows, "ward") : 0));
  return -Math.max(0, ...strengths);
}

export function targetedWarder(actor: Character): string {
  return targeted("ancient").find((uuid) => wardDice(actor, uuid) < 0) ?? "";
}

/** Asks whom a roll is against, but only of someone who is warded off. */
export function againstFields(actor: Character): Field[] {
  const warders = everyone().filter((each) => wardDice(actor, each.uuid) < 0 && (game.user.isGM || !isConcealed(each)));
  const options = warders.map((each) => ({ value: each.uuid, label: publicName(each) }));
  return options.length > 0 ? [selectField("against", [{ value: "", label: say("unwarded") }, ...options])] : [];
}
