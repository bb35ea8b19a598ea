// What is shown of a Working wherever it is listed.
import { world } from "../../../foundry";
import { type ItemRow, itemRow } from "../../../ui";
import type { Character } from "../characters";
import { circleName } from "../spells/rules";
import { localize } from "../strings";
import { canStart, gateDue, isReached } from "../workings/rules";
import { progressText, rollsLeft, strengthOf, trackOf, type Working, workingPreview } from "../workings/workings";
import { type OddsView, oddsView } from "./gauge";

function kindText(working: Working): string {
  const { state, outcome } = working.system;
  if (outcome === "craft") return localize("outcomes.craft");
  return circleName(state === "done" ? strengthOf(working) : trackOf(working).circle);
}

export function workingTags(working: Working): string[] {
  const { state } = working.system;
  if (state !== "open") return [kindText(working), localize(`states.${state}`)];
  const gate = gateDue(trackOf(working));
  const tags = [kindText(working), progressText(working)];
  return gate > 0 ? [...tags, localize(`gates.${gate}`)] : tags;
}

/** The verbs of the actions that can come next for it. */
export function workingVerbs(actor: Character, working: Working): string[] {
  const { state, outcome, used } = working.system;
  if (state === "wasted") return ["restart"];
  if (state !== "open") return [];

  const canRoll = rollsLeft(actor, working) > 0;
  if (!isReached(trackOf(working))) return canRoll || used === 0 ? ["work"] : ["restart"];
  // A reagent comes out better for successes beyond the goal.
  const isGraded = outcome === "convert" || outcome === "create";
  return canRoll && isGraded ? ["complete", "work"] : ["complete"];
}

export interface WorkingRow extends ItemRow {
  verbs: string[];
  odds: OddsView | undefined;
}

export function workingRow(actor: Character, working: Working): WorkingRow {
  const { state, checklist } = working.system;
  const [odds] = state === "open" && canStart(checklist) ? workingPreview(world, actor, working).odds : [];
  return {
    ...itemRow(working, workingTags(working)),
    verbs: workingVerbs(actor, working),
    odds: odds && oddsView(odds),
  };
}
