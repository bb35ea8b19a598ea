import { type Choice, type FieldOption, wholeChoice } from "../../../engine";
import { localize } from "../strings";
import { HIGHEST_SCORE } from "./rules";

export const USUAL_KNOWLEDGE = 2;

/** Text, "NPCs": each level of Knowledge, with who has it. */
export function knowledgeOptions(): FieldOption[] {
  return Array.from({ length: HIGHEST_SCORE + 1 }, (_, value) => {
    return { value, label: localize("knowledgeLevel", { level: value, who: localize(`knowledge.${value}`) }) };
  });
}

export const knowledgeChoice: Choice<number> = {
  ...wholeChoice({ max: HIGHEST_SCORE, default: USUAL_KNOWLEDGE }),
  control: () => ({ type: "select", options: knowledgeOptions() }),
};
