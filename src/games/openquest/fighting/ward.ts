import * as v from "valibot";
import { PERCENTILE_GRADES } from "../../../dice";
import { Data, dataChoice, defineAction, request } from "../../../engine";
import { asCharacter } from "../characters";
import { forcedTest, judgeTest, testDice, testFacts } from "../skills/rolling";
import { localize } from "../strings";
import { chanceToStop, defenceContent, stopsBlow } from "./blows";

/** Sorcery, against an attack by the creature that a Ward names. If it fails, the `onward` requests are made. */
export const ward = defineAction({
  id: "openquest.ward",
  followUp: true,
  actor: asCharacter,
  choices: {
    onward: dataChoice(v.array(v.object({ action: v.string(), choices: Data }))),
    critical: dataChoice(v.boolean()),
  },
  facts: testFacts,
  verdicts: PERCENTILE_GRADES,

  snapshot: ({ actor }) => ({ facts: { test: forcedTest(actor, "sorcery") } }),
  dice: testDice,
  judge: judgeTest,

  resolve({ actor, choices, verdict }) {
    if (stopsBlow(choices, verdict)) return {};
    return { requests: choices.onward.map((call) => request(call.action, actor, call.choices)) };
  },

  prompt: ({ actor, choices }) => ({
    text: localize("actions.ward.name"),
    answers: [{ label: localize("defences.ward"), chance: chanceToStop(choices, forcedTest(actor, "sorcery")) }],
  }),
  cardContent: (step) => defenceContent("ward", step.choices, step),
});
