import * as v from "valibot";
import { passes, PERCENTILE_GRADES } from "../../../dice";
import { defineAction, itemChoice, only, ownItem, remove, request, required } from "../../../engine";
import { releaseRequest } from "../casting/completion";
import { asSorcerer, contentsVisibleTo, mpOf } from "../characters";
import { conditionWarnings } from "../conditions/helpless";
import { payment } from "../points/pay";
import {
  chosenTest,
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
import { heldIn, spellNameIn } from "../spells/held";
import { CastingPlan, talismanPlan } from "../spells/plan";
import { localize } from "../strings";
import { lashOutCost, TALISMAN_ICON, TalismanContents } from "./contents";

const ICON = "systems/sorceries/icons/openquest/shattered-glass.svg";

/** Text, "Magic Item Creation": a Sorcery test, at −50% for a powerful item. It breaks whatever is rolled. */
export const destroy = defineAction({
  id: "openquest.destroy",
  secretRequests: true,
  actor: asSorcerer,
  choices: { item: required(itemChoice()), modifier: modifierChoice },
  facts: {
    ...testFacts,
    name: v.string(),
    held: TalismanContents,
    /** What it casts if it lashes out. */
    plan: CastingPlan,
    /** The breaker's Magic Points. */
    has: v.number(),
  },
  verdicts: PERCENTILE_GRADES,

  snapshot({ world, actor, choices }) {
    const talisman = ownItem(actor, "openquestTalisman", choices.item);
    const { kind, element, charge, recharge, known, powerful } = talisman.system;
    return {
      facts: {
        test: chosenTest(world, actor, "sorcery", (powerful ? DIFFICULTIES.hard : 0) + choices.modifier),
        name: talisman.name,
        held: {
          ...heldIn(talisman),
          ...(kind === "custom" && { name: spellNameIn(talisman) }),
          element,
          value: charge.value,
          max: charge.max,
          recharge,
          known,
        },
        // Our ruling: it aims at its breaker.
        plan: talismanPlan(talisman, [actor.uuid]),
        has: mpOf(actor),
      },
      scores: testScores(actor, "sorcery"),
      spends: [...spendFocus(world, actor), remove(talisman)],
      secret: actor.system.secret,
      warnings: [localize("warnings.destroyed"), ...conditionWarnings(world, actor)],
    };
  },

  // The odds, like the score on the card, would tell whether it is a powerful one.
  preview: ({ facts: { name, held, test } }) => ({
    heading: { text: name, img: TALISMAN_ICON },
    tags: [localize("tags.ritual")],
    odds: only(contentsVisibleTo(held), testOdds(test), []),
    notes: [only(contentsVisibleTo(held), localize("actions.destroy.note"), localize("actions.destroy.unknown"))],
  }),
  dice: testDice,
  judge: judgeTest,

  resolve({ actor, facts: { held, plan, has }, verdict }) {
    if (passes(verdict))
      return { requests: [request("openquest.claim", actor, { held, drains: verdict === "critical" })] };
    const amount = lashOutCost(held, has);
    if (verdict === "failure" || amount === null) return {};
    const payments = amount > 0 ? [payment(actor, amount)] : [];
    return { requests: [...payments, releaseRequest(actor, plan)] };
  },

  cardContent(step) {
    const { name, held, has } = step.facts;
    const fizzles = step.verdict === "fumble" && lashOutCost(held, has) === null;
    return {
      ...testContent(step, contentsVisibleTo(held)),
      title: localize("actions.destroy.title", { name }),
      img: ICON,
      tags: [localize("tags.ritual")],
      lines: [localize(`actions.destroy.${fizzles ? "fizzle" : step.verdict}`)],
      deed: "lost",
      summary: localize("deeds.destroyed", { name: step.actor.name, item: name }),
    };
  },
});
