// A roll's dialog, which a declaration shares.
import { type Choice, type ChoiceTable, type Data, type Field, fieldFor } from "../../../engine";
import type { Roller } from "./choices";
import { uuidsIn } from "./opponent";
import type { Move } from "./rules";

const FIELD_ORDER: readonly Field["type"][] = ["pick", "select", "text", "whole", "toggle"];

/** Controls of one kind go together, so that the short ones can share rows. */
export function moveFields(move: Move, choosing: Roller): Field[] {
  const { choices } = move.rollFor(choosing.world, choosing.actor, choosing.choices);
  return Object.entries(choices)
    .flatMap(([name, choice]) => fieldFor(choosing, name, choice))
    .toSorted((a, b) => FIELD_ORDER.indexOf(a.type) - FIELD_ORDER.indexOf(b.type));
}

/** A choice whose suggestion hangs on the target, so that the dialog makes it again when that changes. */
export function followingTarget<Value>(choice: Choice<Value>): Choice<Value> & { followsTarget: true } {
  return { ...choice, followsTarget: true };
}

export function suggestionsFor(table: ChoiceTable, choosing: Roller): Data {
  const suggested = Object.entries(table).map(([name, choice]) => [name, choice.suggest?.(choosing)] as const);
  return Object.fromEntries(suggested.filter(([, value]) => value !== undefined));
}

export function reviseMove(move: Move, choosing: Roller, changed: string): Data {
  if (changed !== "targets") return {};
  const following = Object.entries(move.choices).filter(([, choice]) => "followsTarget" in choice);
  // The option for nobody is a blank.
  const targets = uuidsIn(choosing.choices.targets).filter(Boolean);
  return { ...suggestionsFor(Object.fromEntries(following), choosing), targets };
}
