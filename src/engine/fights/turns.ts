import { adjust, type Change } from "../changes/change";
import { localize } from "../text/localize";
import type { ActorDoc, CombatantDoc, CombatDoc } from "../world/documents";
import { storedNumber } from "../world/values";
import type { World } from "../world/world";
import { activeCombatant } from "./fights";

interface RoundTally {
  pathIn: (combat: CombatDoc) => `flags.sorceries.${string}`;
  spentBy: (combatant: CombatantDoc) => number;
  /** Someone who is in no fight spends nothing. */
  spend: (combatant: CombatantDoc | undefined, amount?: number) => Change[];
}

/**
 * Counts what each combatant has used of this round, in a flag that is `prefix` and the round's number.
 * So a new round needs no write, and undoing an old card leaves this round alone.
 */
export function roundTally(prefix: string): RoundTally {
  const pathIn: RoundTally["pathIn"] = (combat) => `flags.sorceries.${prefix}${combat.round}`;
  return {
    pathIn,
    spentBy: (combatant) => storedNumber(combatant, pathIn(combatant.parent)),
    spend: (combatant, amount = 1) => (combatant ? [adjust(combatant, pathIn(combatant.parent), amount)] : []),
  };
}

interface SingleActions {
  pathIn: RoundTally["pathIn"];
  hasActed: (combatant: CombatantDoc) => boolean;
  /** What acting means for this character now. */
  takeTurn: (world: World, actor: ActorDoc) => { spends: Change[]; warnings: string[] };
}

/** For a game in which everyone acts once a round. */
export function oneActionEach(prefix: string): SingleActions {
  const { pathIn, spentBy, spend } = roundTally(prefix);
  const hasActed = (combatant: CombatantDoc): boolean => spentBy(combatant) > 0;
  return {
    pathIn,
    hasActed,
    takeTurn(world, actor) {
      const combatant = activeCombatant(world, actor);
      const warnings = combatant && hasActed(combatant) ? [localize("fight.acted", { name: actor.name })] : [];
      return { spends: spend(combatant), warnings };
    },
  };
}
