import { fighting } from "./fights";
import { adjust, type Change } from "./ledger/change";
import { storedNumber } from "./ledger/values";
import { t } from "./text";

interface RoundTally {
  spentBy: (combatant: Combatant.Implementation) => number;
  /** Someone who is in no fight spends nothing. */
  spend: (combatant: Combatant.Implementation | undefined, amount?: number) => Change[];
}

/**
 * Counts what each combatant has used of this round, in a flag that is `prefix` and the round's number.
 * So a new round needs no write, and undoing an old card leaves this round alone.
 */
export function roundTally(prefix: string): RoundTally {
  const path = ({ parent }: Combatant.Implementation): string => `flags.sorceries.${prefix}${parent?.round ?? 0}`;
  return {
    spentBy: (combatant) => storedNumber(combatant, path(combatant)),
    spend: (combatant, amount = 1) => (combatant ? [adjust(combatant, path(combatant), amount)] : []),
  };
}

interface SingleActions {
  hasActed: (combatant: Combatant.Implementation) => boolean;
  /** What acting means for this character now. */
  takeTurn: (actor: Actor.Implementation) => { spends: Change[]; warnings: string[] };
}

/** For a game in which everyone acts once a round. */
export function oneActionEach(prefix: string): SingleActions {
  const { spentBy, spend } = roundTally(prefix);
  const hasActed = (combatant: Combatant.Implementation): boolean => spentBy(combatant) > 0;
  return {
    hasActed,
    takeTurn(actor) {
      const combatant = fighting(actor);
      const warnings = combatant && hasActed(combatant) ? [t("fight.acted", { name: actor.name })] : [];
      return { spends: spend(combatant), warnings };
    },
  };
}
