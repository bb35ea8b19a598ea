// What is shown of a Working wherever it is listed.
import { world } from "../../../foundry";
import { type ItemRow, itemRow } from "../../../ui";
import type { Character } from "../characters";
import { circleName } from "../spells/rules";
import { localize } from "../strings";
import { canStart, gateDue } from "../workings/rules";
import { progressText, strengthOf, trackOf, type Working, workingPreview, workingVerbs } from "../workings/workings";
import { type OddsView, oddsView } from "./gauge";
import { usurpedTag } from "./spell-views";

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

export interface WorkingRow extends ItemRow {
  verbs: string[];
  odds: OddsView | undefined;
}

export function workingRow(actor: Character, working: Working): WorkingRow {
  const { state, checklist } = working.system;
  const [odds] = state === "open" && canStart(checklist) ? workingPreview(world, actor, working).odds : [];
  return {
    ...itemRow(working, [...workingTags(working), state === "done" && usurpedTag(working)]),
    verbs: workingVerbs(actor, working),
    odds: odds && oddsView(odds),
  };
}
