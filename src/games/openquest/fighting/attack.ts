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
import { asCharacter, findCharacters, targetTags } from "../characters";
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
import { coverOf } from "./shields";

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
  thrown: v.optional(v.boolean()),
  /** What its target's shield takes off. */
  cover: v.optional(v.number()),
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
    const cover = skill === "rangedCombat" && !direct ? Math.max(0, ...findCharacters(world, targets).map(coverOf)) : 0;
    return {
      facts: {
        test: chosenTest(world, actor, skill, difficulty + modifier + actor.system.modifiers.attacks - cover),
        name: weapon?.name ?? skillName(FISTS.skill),
        img: weapon?.img ?? FISTS_ICON,
        damage,
        skill,
        directed: direct !== undefined,
        carried: carriedInUse(weapon),
        ...(weapon?.system.thrown && { thrown: true }),
        ...(cover > 0 && { cover }),
      },
      scores: direct ? [] : testScores(actor, skill, "attacks"),
      spends: direct ? endSpells(world, actor, [direct]) : spendFocus(world, actor),
      warnings: [...conditionWarnings(world, actor), ...warnIf(targets.length > 1, "oneBlow")],
    };
  },

  preview({ facts: { name, img, damage, directed, test, carried, cover } }) {
    const weapon = {
      heading: { text: name, img },
      tags: [localize("damage", { amount: formatDice(weaponDice(damage)) }), ...coverTags(cover)],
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
      ...(facts.thrown && { thrown: true }),
      ...(conditions.length > 0 && { conditions }),
    };
    return { requests: [automaticRequest("openquest.strike", actor, { damage: facts.damage, blow, targets }), ...own] };
  },

  cardContent: (step) => ({
    ...testContent(step),
    title: step.facts.name,
    img: step.facts.img,
    tags: [...targetTags(step.world, step.choices.targets), ...coverTags(step.facts.cover)],
  }),
});

function coverTags(cover: number | undefined): string[] {
  return cover ? [localize("tags.cover", { cover })] : [];
}

function styleOf({ directed, skill }: Parsed<typeof facts>): Blow["style"] {
  if (directed) return "sure";
  return skill === "rangedCombat" ? "ranged" : "close";
}
