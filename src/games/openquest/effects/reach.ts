// What a spell that has gone off asks of each character that it reaches.
import { type ActionCall, type PendingCondition, staking, triggeredBy, type World } from "../../../engine";
import { aimOf, designOf, lasts } from "../spells/kinds";
import { incomingNames, type IncomingSpell } from "./incoming";

/** One spell of a blend, with its dice thrown. */
export interface Loosed {
  spell: IncomingSpell;
  /** Its damage, if it wounds. */
  amount: number | undefined;
  pending: PendingCondition[];
}

/** How a character stands to the casting. */
export interface Standing {
  isCaster: boolean;
  isHit: boolean;
  /** It was aimed at nobody. */
  isUnaimed: boolean;
}

interface Share {
  spell: IncomingSpell;
  amount?: number;
  /** The spell itself rests on them. */
  stays: boolean;
  /** The conditions that come with the wound, and the others. */
  withWound: PendingCondition[];
  conditions: PendingCondition[];
}

function shareOf({ spell, amount, pending }: Loosed, { isCaster, isHit, isUnaimed }: Standing): Share {
  const aim = aimOf(designOf(spell));
  const restsOnCaster = aim === "caster" || (aim === "friends" && isUnaimed);
  const stays = lasts(designOf(spell)) && (restsOnCaster ? isCaster : isHit);
  const isTarget = isUnaimed && restsOnCaster ? isCaster : isHit;
  const brought = isTarget ? triggeredBy(pending, "targets", "hit", "failedSave") : [];
  const wounds = isHit && amount !== undefined;
  const withWound = brought.filter(({ trigger, unit }) => wounds && unit !== "spell" && (trigger === "hit" || !stays));
  const conditions = brought.filter((each) => !withWound.includes(each));
  return { spell, amount: wounds ? amount : undefined, stays, withWound, conditions };
}

/** The damage of these spells as one blow, and then whatever they leave. */
function callsFor(shares: readonly Share[]): ActionCall[] {
  const wounding = shares.filter(({ amount }) => amount !== undefined);
  const amount = wounding.reduce((sum, share) => sum + (share.amount ?? 0), 0);
  // Any save is behind them by now.
  const stakes = staking(
    wounding
      .flatMap(({ withWound }) => withWound)
      .map((each) => ({ ...each, trigger: each.trigger === "hit" ? "hit" : "targets" })),
  );
  const spells = shares.flatMap(({ spell, stays, conditions }): IncomingSpell[] => {
    if (conditions.length === 0) return stays ? [spell] : [];
    return [{ ...spell, conditions, ...(!stays && { passing: true }) }];
  });
  return [
    ...(wounding.length > 0 ? [{ action: "openquest.damage", choices: { amount, magical: true, ...stakes } }] : []),
    ...(spells.length > 0 ? [{ action: "openquest.affect", choices: { spells } }] : []),
  ];
}

/** Our ruling: those spells of a blend that can be resisted are resisted together, with the first one's skill. */
export function callsOn(world: World, loosed: readonly Loosed[], standing: Standing): ActionCall[] {
  const shares = loosed.map((each) => shareOf(each, standing));
  const resisted = shares.filter((share) => standing.isHit && (share.spell.recipe?.resistance ?? "none") !== "none");
  const calls = callsFor(shares.filter((share) => !resisted.includes(share)));
  // One that leaves nothing to track is still resisted, for the story's sake.
  const skill = resisted[0]?.spell.recipe?.resistance;
  if (!skill) return calls;
  const name = incomingNames(
    world,
    resisted.map(({ spell }) => spell),
  );
  return [
    ...calls,
    {
      action: "openquest.withstand",
      choices: { skill, name, onward: callsFor(resisted).map((call) => ({ ...call })) },
    },
  ];
}
