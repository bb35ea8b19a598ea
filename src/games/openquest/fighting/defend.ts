import * as v from "valibot";
import { PERCENTILE_GRADES } from "../../../dice";
import {
  automaticRequest,
  canAct,
  type Choosing,
  dataChoice,
  defineAction,
  lapsesWithDeath,
  oneOfChoice,
  referenceChoice,
  staking,
  type World,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { cannotDodge, hindranceWarnings } from "../conditions/helpless";
import { isConcentrating } from "../conditions/slow-casting";
import {
  chosenTest,
  judgeTest,
  modifierChoice,
  type SkillTest,
  spendFocus,
  testDice,
  testFacts,
  testScores,
} from "../skills/rolling";
import { localize, optionsOf } from "../strings";
import { Blow, chanceToStop, defenceContent, stopsBlow } from "./blows";
import { coverOf } from "./shields";
import { threaten } from "./warding";

const DEFENCE_SKILLS = { dodge: "dodge", parry: "closeCombat" };
type Defence = keyof typeof DEFENCE_SKILLS;

/** Run on the target of a blow, who dodges it, parries it or takes it. */
export const defend = defineAction({
  id: "openquest.defend",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: {
    blow: dataChoice(Blow),
    amount: dataChoice(v.number()),
    defence: oneOfChoice(["dodge", "parry", "none"], {
      default: "none",
      options: ({ actor, choices }: Choosing<Character, { blow: Blow }>) =>
        optionsOf("defences", defencesAgainst(choices.blow, actor)),
    }),
    modifier: modifierChoice,
    /** The attacker's uuid, if a secret Ward has yet to meet the blow. */
    wardAgainst: referenceChoice(),
  },
  facts: testFacts,
  verdicts: PERCENTILE_GRADES,

  lapses: lapsesWithDeath,

  snapshot({ world, actor, choices: { defence, modifier } }) {
    if (defence === "none") return { facts: { test: { score: 0, advantage: false, hidden: false } } };
    return {
      facts: { test: defenceTest(world, actor, defence, modifier) },
      scores: testScores(actor, DEFENCE_SKILLS[defence], "defence"),
      spends: spendFocus(world, actor),
      warnings: hindranceWarnings(world, actor),
    };
  },
  preview: ({ choices: { blow }, facts: { test } }) => ({
    odds: [{ label: localize("preview.stop"), chance: chanceToStop(blow, test), tone: "good" }],
  }),
  dice: (attempt) => (attempt.choices.defence === "none" ? undefined : testDice(attempt)),
  judge: (thrown) => (thrown.choices.defence === "none" ? "failure" : judgeTest(thrown)),

  resolve({ actor, choices: { blow, amount, wardAgainst }, verdict }) {
    if (stopsBlow(blow, verdict)) return {};
    const damage = automaticRequest("openquest.damage", actor, { amount, ...staking(blow.conditions ?? []) });
    return { changes: [threaten(actor, { attacker: { uuid: wardAgainst }, critical: blow.critical }, damage)] };
  },

  amend: () => ["modifier"],
  prompt({ world, actor, choices: { blow, modifier } }) {
    const defences = defencesAgainst(blow, actor).map((defence) => ({
      label: localize(`defences.${defence}`),
      choices: { defence },
      chance: chanceToStop(blow, defenceTest(world, actor, defence, modifier)),
    }));
    // The text is public and the buttons are not, so only a button says that they are casting.
    const take = { label: localize(isConcentrating(actor) ? "defences.busy" : "defences.take") };
    // "Answer for all NPCs" presses the first.
    const answers = canAct(world, actor) ? [...defences, take] : [take, ...defences];
    const modified = { label: localize("defences.modified"), choices: { defence: "dodge" }, opensDialog: true };
    return { text: localize("actions.defend.name"), answers: defences.length > 0 ? [...answers, modified] : answers };
  },

  cardContent(step) {
    const { blow, defence } = step.choices;
    const isTaken = defence === "none" && step.verdict === "failure";
    return isTaken ? { title: localize("defences.none") } : defenceContent(defence, blow, step);
  },
});

function defenceTest(world: World, actor: Character, defence: Defence, modifier: number): SkillTest {
  return chosenTest(world, actor, DEFENCE_SKILLS[defence], actor.system.modifiers.defence + modifier);
}

/** Our ruling: a missile can't be parried, unless it is thrown and meets a shield. */
function defencesAgainst({ style, thrown }: Blow, actor: Character): Defence[] {
  if (style === "sure" || cannotDodge(actor)) return [];
  return style === "close" || (thrown && coverOf(actor) > 0) ? ["dodge", "parry"] : ["dodge"];
}
