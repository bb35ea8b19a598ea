import * as v from "valibot";
import { formatDice, passes, PERCENTILE_GRADES } from "../../../dice";
import { automaticRequest, defineAction, itemChoice, ownItem, type Parsed, targetsChoice } from "../../../engine";
import { asCharacter, targetTags } from "../characters";
import { conditionWarnings } from "../conditions/helpless";
import { endSpells, runningOn } from "../conditions/running";
import {
  chosenTest,
  difficultyChoice,
  judgeTest,
  skillName,
  spendFocus,
  testContent,
  testDice,
  testFacts,
  testOdds,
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
};

/** With no `item`, it is made with bare hands. */
export const attack = defineAction({
  id: "openquest.attack",
  actor: asCharacter,
  choices: {
    item: itemChoice(),
    targets: targetsChoice({ others: true, one: true, fromTokens: true }),
    difficulty: difficultyChoice,
  },
  facts,
  verdicts: PERCENTILE_GRADES,

  snapshot({ world, actor, choices: { item, targets, difficulty } }) {
    const weapon = item ? ownItem(actor, "openquestWeapon", item) : undefined;
    const { damage, skill } = weapon?.system ?? FISTS;
    // Damage that can't be read is refused now, before the skill is rolled.
    weaponDice(damage);
    // Text, "Spell List and Casting Magic": a missile under Direct can't miss.
    const [direct] = skill === "rangedCombat" ? runningOn(actor, "direct") : [];
    return {
      facts: {
        test: chosenTest(world, actor, skill, difficulty),
        name: weapon?.name ?? skillName(FISTS.skill),
        img: weapon?.img ?? FISTS_ICON,
        damage,
        skill,
        directed: direct !== undefined,
      },
      spends: direct ? endSpells(world, actor, [direct]) : spendFocus(world, actor),
      warnings: [...conditionWarnings(world, actor), ...warnIf(targets.length > 1, "oneBlow")],
    };
  },

  preview({ facts: { name, img, damage, directed, test } }) {
    const weapon = { heading: { text: name, img }, tags: [formatDice(weaponDice(damage))] };
    return directed ? { ...weapon, notes: [localize("preview.directed")] } : { ...weapon, odds: testOdds(test) };
  },

  dice: (attempt) => (attempt.facts.directed ? undefined : testDice(attempt)),
  judge: judgeTest,

  resolve({ actor, choices: { targets }, facts, verdict }) {
    if (!passes(verdict)) return {};
    const blow: Blow = { style: styleOf(facts), critical: verdict === "critical" };
    return { requests: [automaticRequest("openquest.strike", actor, { damage: facts.damage, blow, targets })] };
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
