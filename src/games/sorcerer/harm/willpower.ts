import * as v from "valibot";
import { automaticRequest, Data, dataChoice, only } from "../../../engine";
import { endNextActionPenalties, moveNumber, numberOf, scoresVisibility } from "../characters";
import { part, scorePart } from "../pools/side";
import { bonusChoice, diceChoice, type Roller, testChoices } from "../rolling/choices";
import { defineRoll } from "../rolling/rules";
import { localize, warnIf } from "../strings";
import { endTurn } from "../turns/order";
import { turnOf, whyNoThrow } from "../turns/turns";
import { isHelpless, totalPenalties } from "../wounds";

const THROW = "sorcerer.throw";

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
  lapses({ world, actor, choices: { attempt } }) {
    if (attempt?.action === THROW) return whyNoThrow(world, actor, Number(attempt.choices.round ?? 0));
    if (isHelpless(world, actor)) return localize("lapses.helpless");
    return attempt && totalPenalties(actor) === 0 ? localize("lapses.healed") : undefined;
  },
  skipsDice: ({ world, actor }) => (isHelpless(world, actor) ? "helpless" : undefined),
  pool: ({ world, actor }) => ({ base: [scorePart(world, actor, "will")] }),
  ownOpposition: ({ choices }) => part("dice", Math.max(1, choices.wanted)),

  stakes({ world, actor, choices: { wanted, attempt, boon }, victories }) {
    if (victories < 0) {
      // The try was their action, so it ends the penalties that were on that.
      const turn = attempt?.action === THROW ? turnOf(world, actor) : undefined;
      return { changes: [...endNextActionPenalties(actor), ...(turn?.awaitsWill ? endTurn(world, turn, "lost") : [])] };
    }
    const count = Math.max(1, wanted);
    const stakes = { changes: [moveNumber(actor, "willed", count - numberOf(actor, "willed"))], values: { count } };
    if (!attempt) return stakes;
    // The GM's dice may have been changed while this roll waited.
    const choices = "boon" in attempt.choices ? { ...attempt.choices, boon } : attempt.choices;
    return { ...stakes, requests: [automaticRequest(attempt.action, actor, choices)] };
  },
});
