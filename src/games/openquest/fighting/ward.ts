import * as v from "valibot";
import { PERCENTILE_GRADES } from "../../../dice";
import {
  type ActionRequest,
  dataChoice,
  defineAction,
  lapsesWithDeath,
  referenceChoice,
  toggleChoice,
  withoutControl,
} from "../../../engine";
import { asCharacter } from "../characters";
import { forcedSnapshot, forcedTest, judgeTest, testDice, testFacts } from "../skills/rolling";
import { localize } from "../strings";
import { chanceToStop, defenceContent, stopsBlow } from "./blows";
import { Onward } from "./warding";

/** Sorcery, against an attack by the creature that a Ward names. If it fails, the `onward` requests are made. */
export const ward = defineAction({
  id: "openquest.ward",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: {
    onward: dataChoice(v.array(Onward)),
    critical: dataChoice(v.boolean()),
    /** The id of the Ward, so that its card can't be undone without this one. */
    spell: referenceChoice(),
    /** The table must see the attack go on as if there were no Ward. */
    veiled: withoutControl(toggleChoice()),
  },
  facts: testFacts,
  verdicts: PERCENTILE_GRADES,

  lapses: lapsesWithDeath,
  snapshot: ({ actor }) => forcedSnapshot(actor, "sorcery"),
  dice: testDice,
  judge: judgeTest,

  resolve({ actor, choices, verdict }) {
    const isStopped = stopsBlow(choices, verdict);
    if (isStopped && !choices.veiled) return {};
    const requests = choices.onward.map((call): ActionRequest => {
      const terms = choices.veiled ? { ...call.choices, warded: isStopped } : call.choices;
      return { ...call, actor: actor.uuid, choices: terms, pastSecret: choices.veiled };
    });
    return { requests };
  },

  prompt: ({ actor, choices }) => ({
    text: localize("actions.ward.name"),
    answers: [{ label: localize("defences.ward"), chance: chanceToStop(choices, forcedTest(actor, "sorcery")) }],
  }),
  cardContent: (step) => defenceContent("ward", step.choices, step),
});
