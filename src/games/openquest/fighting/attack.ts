import * as v from "valibot";
import { formatDice, passes, PERCENTILE_GRADES } from "../../../dice";
import {
  automaticRequest,
  CARRIED_FACT,
  carriedInUse,
  carriedRows,
  conditionRequests,
  defineAction,
  itemChoice,
  ownItem,
  type Parsed,
  pendingConditions,
  targetsChoice,
  triggeredBy,
} from "../../../engine";
import { asCharacter, targetTags } from "../characters";
import { conditionWarnings } from "../conditions/helpless";
import { endSpells, runningOn } from "../conditions/running";
import {
  chosenTest,
  difficultyChoice,
  judgeTest,
  modifierChoice,
  skillName,
  spendFocus,
  testContent,
  testDice,
  testFacts,
  testOdds,
  testScores,
} from "../skills/rolling";
import { localize, warnIf } from "../strings";
import { type Blow, weaponDice } from "./blows";

const FISTS = { damage: "1d3", skill: "unarmedCombat" };
const FISTS_ICON = "systems/sorceries/icons/openquest/punch.svg";

const facts = {
  ...testFacts,
  name: v.string(),
  img: v.string(),
  damage: v.string(),
  skill: v.string(),
  /** Direct guides it, so it needs no roll. */
  directed: v.boolean(),
  carried: CARRIED_FACT,
};

/** With no `item`, it is made with bare hands. */
export const attack = defineAction({
  id: "openquest.attack",
  actor: asCharacter,
  choices: {
    item: itemChoice(),
    targets: targetsChoice({ others: true, one: true, fromTokens: true }),
    difficulty: difficultyChoice,
    modifier: modifierChoice,
  },
  facts,
  verdicts: PERCENTILE_GRADES,

  snapshot({ world, actor, choices: { item, targets, difficulty, modifier } }) {
    const weapon = item ? ownItem(actor, "openquestWeapon", item) : undefined;
    const { damage, skill } = weapon?.system ?? FISTS;
    // Damage that can't be read is refused now, before the skill is rolled.
    weaponDice(damage);
    // Text, "Spell List and Casting Magic": a missile under Direct can't miss.
    const [direct] = skill === "rangedCombat" ? runningOn(actor, "direct") : [];
    return {
      facts: {
        test: chosenTest(world, actor, skill, difficulty + modifier + actor.system.modifiers.attacks),
        name: weapon?.name ?? skillName(FISTS.skill),
        img: weapon?.img ?? FISTS_ICON,
        damage,
        skill,
        directed: direct !== undefined,
        carried: carriedInUse(weapon),
      },
      scores: direct ? [] : testScores(actor, skill, "attacks"),
      spends: direct ? endSpells(world, actor, [direct]) : spendFocus(world, actor),
      warnings: [...conditionWarnings(world, actor), ...warnIf(targets.length > 1, "oneBlow")],
    };
  },

  preview({ facts: { name, img, damage, directed, test, carried } }) {
    const weapon = {
      heading: { text: name, img },
      tags: [formatDice(weaponDice(damage))],
      rows: carriedRows("openquest", carried),
    };
    return directed ? { ...weapon, notes: [localize("preview.directed")] } : { ...weapon, odds: testOdds(test) };
  },

  dice: (attempt) => (attempt.facts.directed ? undefined : testDice(attempt)),
  judge: judgeTest,

  resolve({ actor, choices: { targets }, facts, verdict }) {
    const pending = pendingConditions(facts.carried, { game: "openquest", source: actor.uuid, origin: facts.name });
    const own = conditionRequests(actor, triggeredBy(pending, "user"));
    if (!passes(verdict)) return { requests: own };
    const conditions = triggeredBy(pending, "hit", "targets", "failedSave");
    const blow: Blow = {
      style: styleOf(facts),
      critical: verdict === "critical",
      ...(conditions.length > 0 && { conditions }),
    };
    return { requests: [automaticRequest("openquest.strike", actor, { damage: facts.damage, blow, targets }), ...own] };
  },

  cardContent: (step) => ({
    ...testContent(step),
    title: step.facts.name,
    img: step.facts.img,
    tags: targetTags(step.world, step.choices.targets),
  }),
});

function styleOf({ directed, skill }: Parsed<typeof facts>): Blow["style"] {
  if (directed) return "sure";
  return skill === "rangedCombat" ? "ranged" : "close";
}
