import { type SpellState, successesNeeded } from "../spells/rules";

export interface CounteredSpell {
  state: SpellState;
  circle: number;
  successes: number;
  committed: number;
  /** Whether, like Telekinesis, it holds at full strength until it is broken. */
  grip: boolean;
}

/** Text, "The Mechanics in play": each success of countermagic cancels one of the spell's. */
export function counterEffect(spell: CounteredSpell, net: number): { lost: number; broken: boolean } {
  const { state, circle, successes, committed, grip } = spell;
  // Text, "Spells" and "Telekinesis": these two are never worn down. Our ruling: one roll must break them.
  if (committed > 0) return { lost: 0, broken: net > successes };
  if (grip && state === "running") return { lost: 0, broken: net > 0 && net >= successes };

  const lost = Math.min(net, successes);
  // Our ruling: a spell that is still being shaped can make up a shortfall, so long as something of it is left.
  const least = state === "shaping" ? 1 : successesNeeded(circle);
  return { lost, broken: lost > 0 && successes - lost < least };
}

/** Text, "Mind Control": a Willpower of 9 or more resists again each day. */
export function isStrongWilled(willpower: number): boolean {
  return willpower >= 9;
}

/** Text, "Mind Control": a Willpower of 2 or less resists only once. */
export function isWeakWilled(willpower: number): boolean {
  return willpower <= 2;
}
