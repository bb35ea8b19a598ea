import * as v from "valibot";
import { automaticRequest, Data, dataChoice, only, set } from "../../../engine";
import { numberOf, resetToZero, scoresVisibility } from "../characters";
import { fixedSide, scorePart } from "../pools/side";
import { bonusChoice, diceChoice, type Roller, testChoices } from "../rolling/choices";
import { defineRoll } from "../rolling/rules";
import { localize, warnIf } from "../strings";

/** The actions whose pools wounds can empty. A win runs one without asking, so no other may be named. */
// prettier-ignore
const ATTEMPTS = [
  "roll", "attack", "use", "instruct", "sense", "contact", "summon", "bind", "punish", "banish", "contain", "pact",
  "trap", "hypnotise", "prime", "throw",
].map((verb) => `sorcerer.${verb}`);

/** Text, "Combat": someone whom wounds have left no dice rolls Will against as many as they want to act with. */
export const willpower = defineRoll({
  kind: "willpower",
  choices: {
    ...testChoices,
    bonus: { ...bonusChoice, when: ({ choices }: Roller) => !choices.attempt },
    wanted: diceChoice({ default: 1 }),
    /** The action that it is for. */
    attempt: dataChoice(v.optional(v.object({ action: v.picklist(ATTEMPTS), choices: Data }))),
  },
  isTest: true,
  spendsVictories: true,
  prompt: () => ({ answers: [{ label: localize("actions.willpower.confirm"), opensDialog: true }] }),
  warnings: ({ actor, choices }) =>
    warnIf(choices.wanted > numberOf(actor, "stamina"), "wanted").map((text) => only(scoresVisibility(actor), text)),
  pool: ({ world, actor }) => ({ base: [scorePart(world, actor, "will")] }),
  ownOpposition: ({ choices }) => fixedSide(Math.max(1, choices.wanted)),

  stakes({ actor, choices: { wanted, attempt, boon }, victories }) {
    // The try was their action, so it ends the penalty that was on that.
    if (victories < 0) return { changes: resetToZero(actor, "next") };
    const count = Math.max(1, wanted);
    const stakes = { changes: [set(actor, "system.willed", count)], values: { count } };
    if (!attempt) return stakes;
    // The GM's dice may have been changed while this roll waited.
    const choices = "boon" in attempt.choices ? { ...attempt.choices, boon } : attempt.choices;
    return { ...stakes, requests: [automaticRequest(attempt.action, actor, choices)] };
  },
});
