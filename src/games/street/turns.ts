// The two quick actions or one full action of each turn in initiative.
import { fighting } from "../../core/fights";
import { adjust, type Change } from "../../core/ledger/change";
import { storedNumber } from "../../core/ledger/values";
import { renderTemplate } from "../../core/templates";
import { t } from "../../core/text";
import { type Character, conditionWarnings } from "./characters";
import { fitsInTurn, type Speed, TURN } from "./rules/turn";

/** Kept by round, so a new round needs no write, and undoing an old card leaves this round alone. */
function spentPath(combatant: Combatant.Implementation): string {
  return `flags.sorceries.spent.round${combatant.parent?.round ?? 0}`;
}

function spentBy(combatant: Combatant.Implementation): number {
  return storedNumber(combatant, spentPath(combatant));
}

/** What taking a quick or full action means for this character now. */
export function takeAction(actor: Character, speed: Speed): { tag: string; spends: Change[]; warnings: string[] } {
  const combatant = fighting(actor);
  const overruns = combatant && !fitsInTurn(spentBy(combatant), speed);
  return {
    tag: t(`street.speeds.${speed}`),
    spends: combatant ? [adjust(combatant, spentPath(combatant), TURN[speed])] : [],
    warnings: [...conditionWarnings(actor), ...(overruns ? [t(`street.warnings.noTime.${speed}`)] : [])],
  };
}

/** The context for the `street/pips` partial. */
export function pipsView(combatant: Combatant.Implementation): object {
  const left = Math.max(0, TURN.full - spentBy(combatant));
  return { pips: [left > 0, left > 1], text: t(`street.turn.left${left}`) };
}

export async function trackerPips(combatant: Combatant.Implementation): Promise<string> {
  return combatant.parent?.started ? renderTemplate("street/pips", pipsView(combatant)) : "";
}
