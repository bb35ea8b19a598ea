import { defineAction, request, type Situation, wholeChoice, withStakes } from "../../../engine";
import type { Character } from "../characters";
import { currentChapter } from "../chronicle/chronicle";
import { APPROACH_FIELDS, approachChoices, dcOptions, USUAL_DC } from "../rolling/choices";
import type { Modifiers } from "../rolling/modifiers";
import { type Stake, stakeOf } from "../rolling/stakes";
import { warnIf } from "../strings";
import { difficultyChoices, rollAgainstDc } from "./difficulty";
import { resistingChoices, whyTooLate } from "./endure";

type Resisting<Choices> = Omit<Situation<Character, Choices>, "user">;

function asResisting<Choices>({ world, actor, choices }: Resisting<Choices>): Resisting<Choices & { stake: Stake }> {
  return { world, actor, choices: { ...choices, stake: stakeOf("resist", actor) } };
}

/** Our ruling: only a Neonate or a Sidekick can buy off a near miss, so that a crowd of NPCs needs one answer each. */
function mayPay({ rolled }: Modifiers): boolean {
  return rolled !== "knowledge";
}

/** A roll against a DC that keeps a condition off, or ends one. */
export const resist = defineAction({
  ...rollAgainstDc,
  id: "awakening.resist",
  passive: true,
  choices: {
    ...difficultyChoices,
    ...approachChoices("nerve"),
    dc: wholeChoice({ default: USUAL_DC, min: 1 }),
    ...resistingChoices,
  },
  // A condition names its own save.
  form: ({ choices }) =>
    choices.stakes ? ["advantage", "disadvantage", "aids"] : [...APPROACH_FIELDS, { name: "dc", options: dcOptions() }],
  askedAt: (world) => ({ chapter: currentChapter(world) }),
  lapses: whyTooLate,
  snapshot: (resisting) => rollAgainstDc.snapshot(asResisting(resisting)),
  prompt: (resisting) => rollAgainstDc.prompt(asResisting(resisting)),

  resolve({ actor, choices: { stakes }, facts, verdict }) {
    if (verdict === "partial" && mayPay(facts))
      return { requests: [request("awakening.endure", actor, { stakes, chapter: facts.outset?.chapter })] };
    return withStakes({}, actor, stakes, { saved: verdict === "strong" || verdict === "success" });
  },

  cardContent: (step) => ({
    ...rollAgainstDc.cardContent(step),
    lines: warnIf(step.verdict === "partial" && !mayPay(step.facts), "notEnough"),
  }),
});
