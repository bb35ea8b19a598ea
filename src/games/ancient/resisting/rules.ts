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
  // Text, "Spells": an indefinite spell is never worn down. Our ruling: one roll must break it.
  if (committed > 0) return { lost: 0, broken: net > successes };

  const lost = Math.min(net, successes);
  // Our ruling: a spell that is still being shaped can make up a shortfall, so long as something of it is left.
  // Text, "Telekinesis": it holds until it has no successes at all.
  const least = state === "shaping" || (grip && state === "running") ? 1 : successesNeeded(circle);
  return { lost, broken: lost > 0 && successes - lost < least };
}

/** Text, "Telekinesis": it stays at full strength. Any other spell has its levels once it has been released. */
export function losesLevels({ state, grip }: CounteredSpell): boolean {
  return state === "bottled" || (state === "running" && !grip);
}

/** Text, "Mind Control": a Willpower of 9 or more resists again each day. */
export function isStrongWilled(willpower: number): boolean {
  return willpower >= 9;
}

/** Text, "Mind Control": a Willpower of 2 or less resists only once. */
export function isWeakWilled(willpower: number): boolean {
  return willpower <= 2;
}
