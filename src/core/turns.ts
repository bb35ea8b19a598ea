import { fighting } from "./fights";
import { adjust, type Change } from "./ledger/change";
import { storedNumber } from "./ledger/values";
import { t } from "./text";

interface RoundTally {
  pathIn: (combat: Combat.Implementation | null) => string;
  spentBy: (combatant: Combatant.Implementation) => number;
  /** Someone who is in no fight spends nothing. */
  spend: (combatant: Combatant.Implementation | undefined, amount?: number) => Change[];
}

/**
 * Counts what each combatant has used of this round, in a flag that is `prefix` and the round's number.
 * So a new round needs no write, and undoing an old card leaves this round alone.
 */
export function roundTally(prefix: string): RoundTally {
  const pathIn: RoundTally["pathIn"] = (combat) => `flags.sorceries.${prefix}${combat?.round ?? 0}`;
  return {
    pathIn,
    spentBy: (combatant) => storedNumber(combatant, pathIn(combatant.parent)),
    spend: (combatant, amount = 1) => (combatant ? [adjust(combatant, pathIn(combatant.parent), amount)] : []),
  };
}

interface SingleActions {
  pathIn: RoundTally["pathIn"];
  hasActed: (combatant: Combatant.Implementation) => boolean;
  /** What acting means for this character now. */
  takeTurn: (actor: Actor.Implementation) => { spends: Change[]; warnings: string[] };
}

/** For a game in which everyone acts once a round. */
export function oneActionEach(prefix: string): SingleActions {
  const { pathIn, spentBy, spend } = roundTally(prefix);
  const hasActed = (combatant: Combatant.Implementation): boolean => spentBy(combatant) > 0;
  return {
    pathIn,
    hasActed,
    takeTurn(actor) {
      const combatant = fighting(actor);
      const warnings = combatant && hasActed(combatant) ? [t("fight.acted", { name: actor.name })] : [];
      return { spends: spend(combatant), warnings };
    },
  };
}
