import * as v from "valibot";
import {
  adjust,
  basis,
  type Choosing,
  defineAction,
  defineConsequence,
  type FieldOption,
  ITEM_FACTS,
  itemFacts,
  logGrowth,
  oneOfChoice,
  only,
  type Outcome,
  type Parsed,
  referenceChoice,
  refTo,
  set,
  splitUuid,
  thoseWhoKnow,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { poolPreview } from "../pools/odds";
import { sorceryScores } from "../pools/scores";
import { sorceryPool, sorceryWarnings, termsChoices } from "../pools/terms";
import { judgePool, POOL_FACTS, poolContent, poolDice, poolFacts, type Score, successesOf } from "../pools/throwing";
import { reagentsChoice, useReagents } from "../reagents/payment";
import { circleName } from "../spells/rules";
import { deedLine, localize, localizeShared, refuse, warnIf } from "../strings";
import { revokeGift, ruinOf } from "./gifts";
import { weakening, WORKING_CIRCLES } from "./rules";
import { isOwn, isSecretWorking, strengthOf, type Working, workingsKnownTo } from "./workings";

export const UNMADE_PARTS = ["system.state", "system.weakened"] as const;

const facts = {
  ...ITEM_FACTS,
  ...POOL_FACTS,
  strength: v.number(),
  reagentsUsed: v.string(),
  /** What its maker lost with it. */
  revoked: v.optional(v.string(), ""),
  /** The Working had gone by the time that a blind roll was revealed. */
  isLate: v.optional(v.boolean()),
};

const weaken = defineConsequence((world, working: Working, circle: number): Outcome<Parsed<typeof facts>> => {
  if (working.system.state !== "done") return { facts: { isLate: true, revoked: "" } };
  const strength = strengthOf(working);
  const left = circleLeft(strength, circle);
  const { changes, text = "" } = revokeGift(world, working, left);
  const ruin = left > 0 ? [] : [set(working, "system.state", "undone"), ...ruinOf(world, working)];
  const logged = text && working.actor ? [logGrowth(world, working.actor, text)] : [];
  return {
    facts: { strength, revoked: text, isLate: false },
    changes: [adjust(working, "system.weakened", strength - left), ...ruin, ...changes, ...logged],
  };
});

/** Text, "Undoing Workings - Primacy": one roll against a finished Working, with dissonant reagents. */
export const unmake = defineAction({
  id: "ancient.unmake",
  actor: asCharacter,
  choices: {
    working: referenceChoice({ options: workingOptions }),
    ...termsChoices,
    circle: oneOfChoice(WORKING_CIRCLES, { labels: "circles", style: "buttons" }),
    reagents: reagentsChoice,
  },
  wide: true,
  facts,
  verdicts: "signed",
  suggest: usualAim,
  revise: (choosing, changed) => (changed === "working" ? usualAim(choosing) : {}),
  snapshot({ world, actor, choices }) {
    const working = workingsKnownTo(world, actor).find(({ uuid }) => uuid === choices.working) ?? refuse("noWorking");
    const strength = strengthOf(working);
    if (weakening(strength, choices.circle) === 0) refuse("circleTooLow", { circle: circleName(strength) });

    const pool = sorceryPool(world, actor, choices, { gate: choices.circle });
    const { spends, reagentsUsed } = useReagents(actor, choices.reagents, { circle: choices.circle });
    return {
      facts: { ...itemFacts(working), ...poolFacts(actor, pool), strength, reagentsUsed, revoked: "" },
      secret: isSecretWorking(working),
      spends,
      scores: sorceryScores(actor, choices.ability),
      builtOn: UNMADE_PARTS.map((path) => basis(working, path)),
      warnings: [
        ...warnIf(isOwn(actor, working), "ownWorking"),
        ...warnIf(pool.difficultyFrom.reach, "aboveTier"),
        ...sorceryWarnings(actor),
      ],
    };
  },
  preview: ({ choices, facts }) => ({
    ...poolPreview(
      facts.pool,
      localize(circleLeft(facts.strength, choices.circle) > 0 ? "odds.weaken" : "odds.destroy"),
    ),
    notes: [facts.reagentsUsed, localize("actions.unmake.note")],
  }),
  dice: poolDice,
  judge: judgePool,
  resolve: ({ choices, facts, verdict }) =>
    successesOf(verdict) > 0
      ? { changes: [weaken(refTo<Working>(facts.uuid), choices.circle)] }
      : { facts: { revoked: "" } },
  cardContent(step) {
    const { uuid, name, img, strength, reagentsUsed, revoked, isLate } = step.facts;
    const maker = { uuid: splitUuid(uuid).parent };
    const fate = fateText(step.verdict, circleLeft(strength, step.choices.circle));
    return {
      ...poolContent(step),
      deed: successesOf(step.verdict) > 0 && !isLate ? "won" : undefined,
      summary: deedLine(step.actor, localizeShared("chronicle.outcome", { title: name, result: fate })),
      title: name,
      img,
      tags: [localize("actions.unmake.name")],
      lines: [
        isLate ? localize("actions.unmake.late") : fate,
        revoked ? only(thoseWhoKnow(maker), revoked) : undefined,
        only(thoseWhoKnow(step.actor), reagentsUsed),
      ],
    };
  },
});

function circleLeft(strength: number, circle: number): number {
  return strength - weakening(strength, circle);
}

function fateText(score: Score, left: number): string {
  if (successesOf(score) === 0) return localize("actions.unmake.stands");
  return left > 0 ? localize(`actions.unmake.weakened.${left}`) : localize("actions.unmake.destroyed");
}

function workingOptions({ world, actor }: Choosing<Character>): FieldOption[] {
  return workingsKnownTo(world, actor).map((working) => ({
    value: working.uuid,
    label: working.name,
    hint: circleName(strengthOf(working)),
  }));
}

/** The Working that is named, or else the first, and the least Circle that can touch it. */
function usualAim({ world, actor, choices }: Choosing<Character>): { working?: string; circle?: number } {
  const working = workingsKnownTo(world, actor).find(({ uuid }) => !choices.working || uuid === choices.working);
  return working ? { working: working.uuid, circle: Math.max(1, strengthOf(working)) } : {};
}
