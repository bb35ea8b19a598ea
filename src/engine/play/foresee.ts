import { fits } from "../../dice";
import { type CardRecord, isHeld, stepAt } from "../cards/record";
import { actionWithId } from "../games/registry";
import { addRequests } from "../ledger/follow-ups";
import { outcomeOf } from "../ledger/steps";
import type { World } from "../world/world";
import type { ThrownAnswer } from "./throw-answer";

/**
 * If an answer changes nothing, such as a save that only leads to another roll, this adds its follow-ups to a client's
 * copy of the record, so that they can be thrown without a round trip. It gives whether it did. The applier decides.
 */
export async function foresee(world: World, record: CardRecord, { answer, attempt }: ThrownAnswer): Promise<boolean> {
  if (!attempt || attempt.cost?.amount || attempt.spends?.length || attempt.uncertain) return false;
  const { choices, faces } = answer;
  const { facts, roll, secret, unshared } = attempt;
  // Some dice are the applier's to throw.
  if (!fits(faces, roll?.dice.groups ?? [])) return false;
  const step = { ...stepAt(record, answer.step), choices, facts };
  if (roll) step.faces = faces.map((group) => [...group]);
  if (isHeld(record, step)) return false;
  if (secret || unshared) step.secret = true;
  step.verdict = actionWithId(step.action).judge({ choices, facts, faces });

  const { changes, spends, requests } = await outcomeOf(world, record, step);
  if (changes.length > 0 || spends.length > 0) return false;
  record.steps[answer.step] = { ...step, state: "applied" };
  addRequests(world, record, answer.step, requests);
  return true;
}
