// Settles a stake, by the rules of the move that began it.
import type { TwoDiceGrade } from "../../../dice";
import {
  type CardContent,
  defineConsequence,
  isConcealed,
  type Outcome,
  publicName,
  refTo,
  request,
  type World,
} from "../../../engine";
import { type Character, findCharacter } from "../characters";
import { cuffStakes } from "../fighting/cuff";
import { escapeStakes } from "../fighting/escape";
import { firstStakes } from "../fighting/first";
import { fleeStakes } from "../fighting/flee";
import { grappleStakes } from "../fighting/grapple";
import { castStakes, focusStakes } from "../magic/cast";
import { dazzleStakes } from "../magic/dazzle";
import { looseHarm } from "../magic/spells";
import { type Stake, type StakeRules, whyStale } from "../rolling/stakes";
import { localize, localizeIfAny } from "../strings";
import { interrogateStakes } from "./interrogate";

const RULES: Record<string, StakeRules> = {
  cast: castStakes,
  cuff: cuffStakes,
  dazzle: dazzleStakes,
  escape: escapeStakes,
  first: firstStakes,
  flee: fleeStakes,
  focus: focusStakes,
  grapple: grappleStakes,
  interrogate: interrogateStakes,
};

export function rulesOfStake({ move }: Stake): StakeRules {
  return RULES[move] ?? {};
}

/** Why a request that would settle this stake no longer applies, if it doesn't. */
export function whyStakeLapsed(world: World, stake: Stake): string | undefined {
  return whyStale(world, stake) ?? rulesOfStake(stake).lapses?.(world, stake);
}

const unlessDeleted = defineConsequence((_world, _actor: Character, outcome: Outcome) => outcome);

/** What follows from the acting side's grade. Text, "Success and Failure": a partial success has a price. */
export function settle(stake: Stake, grade: TwoDiceGrade): Outcome {
  const actor = refTo<Character>(stake.actor);
  if (grade === "partial") return { requests: [request("awakening.pay", actor, { stake })] };
  const rules = rulesOfStake(stake);
  const outcome = grade === "failure" ? rules.lost?.(stake) : rules.won?.(stake);
  return outcome ? { changes: [unlessDeleted(actor, outcome)] } : {};
}

function opponentName(world: World, { targets: [uuid] }: Stake): string {
  const opponent = findCharacter(world, uuid);
  return opponent && !isConcealed(world, opponent) ? publicName(world, opponent) : localize("unseen");
}

/** What the grade means for this move, and what its maker might do next. An offer takes the place of the dice's own. */
export function stakeContent(
  world: World,
  stake: Stake,
  grade: TwoDiceGrade,
  name: string,
  opponent = opponentName(world, stake),
): Pick<CardContent, "lines" | "offers" | "harm" | "deed" | "summary"> {
  if (grade === "partial") return {};
  const end = grade === "failure" ? "lost" : "won";
  const lines = localizeIfAny(`actions.${stake.move}.${end}`, { name, opponent });
  const offer = rulesOfStake(stake)[`${end}Offer`]?.(stake);
  const harm = end === "won" ? looseHarm(stake.targets, stake.damage) : undefined;
  const deed = rulesOfStake(stake).deed?.(world, stake, name, end === "won");
  return { lines, harm, ...deed, ...(offer && !whyStakeLapsed(world, stake) && { offers: [offer] }) };
}
