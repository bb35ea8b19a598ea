// The Healing skill: the healer's test, and then the patient's die.
import * as v from "valibot";
import { dice, passes, PERCENTILE_GRADES, total } from "../../../dice";
import {
  adjust,
  dataChoice,
  deadWarnings,
  defineAction,
  itemsOf,
  lapsesWithDeath,
  QUANTITY,
  request,
  targetsChoice,
  wholeSchema,
} from "../../../engine";
import { asCharacter, findCharacters, targetTags } from "../characters";
import { conditionWarnings } from "../conditions/helpless";
import {
  chosenTest,
  difficultyChoice,
  judgeTest,
  modifierChoice,
  spendFocus,
  testContent,
  testDice,
  testFacts,
  testOdds,
  testScores,
} from "../skills/rolling";
import { DIFFICULTIES } from "../skills/skills";
import { localize, warnIf } from "../strings";
import { restoreHp } from "./heal";

const ICON = "systems/sorceries/icons/openquest/bandage-roll.svg";
const USUAL_DIE = 6;
const LARGEST_KIT_DIE = 100;

/** With no target, they treat themself. Our ruling: without a kit, the test is Hard. */
export const treat = defineAction({
  id: "openquest.treat",
  actor: asCharacter,
  choices: {
    targets: targetsChoice({ one: true, fromTokens: true }),
    difficulty: difficultyChoice,
    modifier: modifierChoice,
  },
  facts: { ...testFacts, kit: v.string(), sides: v.number() },
  verdicts: PERCENTILE_GRADES,

  snapshot({ world, actor, choices: { targets, difficulty, modifier } }) {
    const kit = itemsOf(actor, "openquestGear").find(({ system }) => system.heals > 0 && system.quantity > 0);
    return {
      facts: {
        test: chosenTest(world, actor, "healing", difficulty + modifier + (kit ? 0 : DIFFICULTIES.hard)),
        kit: kit?.name ?? "",
        sides: Math.min(LARGEST_KIT_DIE, Math.max(2, kit?.system.heals ?? USUAL_DIE)),
      },
      scores: testScores(actor, "healing"),
      spends: [...spendFocus(world, actor), ...(kit ? [adjust(kit, QUANTITY, -1)] : [])],
      warnings: [
        ...conditionWarnings(world, actor),
        ...warnIf(!kit, "noKit"),
        ...deadWarnings(world, findCharacters(world, targets)),
      ],
    };
  },
  preview: ({ facts: { test, kit, sides } }) => ({
    tags: [localize("tags.heals", { sides }), ...(kit ? [localize("actions.treat.uses", { kit })] : [])],
    odds: testOdds(test),
    notes: [localize("actions.treat.note")],
  }),
  dice: testDice,
  judge: judgeTest,

  resolve({ actor, choices: { targets }, facts: { sides }, verdict }) {
    const [uuid = actor.uuid] = targets;
    const mending = request("openquest.mend", { uuid }, { sides, critical: verdict === "critical" });
    return { requests: passes(verdict) ? [mending] : [] };
  },
  cardContent: (step) => ({
    ...testContent(step),
    title: localize("actions.treat.name"),
    img: ICON,
    tags: targetTags(step.world, step.choices.targets),
  }),
});

/** Our ruling: a critical heals the most that the die could. */
export const mend = defineAction({
  id: "openquest.mend",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: { sides: dataChoice(wholeSchema(2, LARGEST_KIT_DIE)), critical: dataChoice(v.boolean()) },
  facts: { isNeedless: v.optional(v.boolean(), false) },
  verdicts: "number",

  lapses: lapsesWithDeath,
  snapshot: () => ({ facts: { isNeedless: false } }),
  dice: ({ choices: { sides, critical } }) => (critical ? undefined : { dice: dice(1, sides) }),
  judge: ({ choices: { sides, critical }, faces }) => (critical ? sides : total(faces)),
  resolve: ({ actor, verdict }) => ({ changes: [restoreHp(actor, verdict)] }),
  prompt: () => ({ text: localize("actions.mend.name"), answers: [{ label: localize("actions.mend.confirm") }] }),
  cardContent: ({ facts }) => ({ title: localize(facts.isNeedless ? "actions.heal.needless" : "actions.heal.title") }),
});
