/**
 * Faults that the simulator finds and nobody has fixed, by kind, with what is wrong. The test fails on any that isn't
 * here, and on any here that it no longer finds.
 */
export const KNOWN_FAULTS: Record<string, string> = {
  "not restored: Combat turn":
    "Whoever flees on their own turn (awakening.flee) passes it on. Undo puts them back in the fight, but the turn stays with the next.",
};
