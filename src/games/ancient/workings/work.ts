import * as v from "valibot";
import {
  actionName,
  adjust,
  type Choosing,
  defineAction,
  defineConsequence,
  findItem,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  type Offer,
  only,
  type Outcome,
  ownItem,
  type Parsed,
  refTo,
  required,
  set,
  setListed,
  thoseWhoKnow,
  type World,
} from "../../../engine";
import { asCharacter, aspectCap, type Character, isCharacter, ONE_WILLPOWER } from "../characters";
import { chanceOfAtLeast } from "../pools/odds";
import { poolRows } from "../pools/pool";
import { sorceryScores } from "../pools/scores";
import { sorceryWarnings } from "../pools/terms";
import {
  isBotch,
  judgePool,
  POOL_FACTS,
  poolContent,
  poolDice,
  poolFacts,
  type Score,
  successesOf,
} from "../pools/throwing";
import { NO_REAGENTS, payChoice, reagentsChoice, useReagents } from "../reagents/payment";
import { localize, refuse, warnIf } from "../strings";
import { advance, canStart, gateDue, isReached, type Track } from "./rules";
import { reagentWarnings, setDue, termsOfSet } from "./supplies";
import {
  checklistEarned,
  groundsOf,
  isSecretWorking,
  PAID_ROLLS,
  progressText,
  rollsLeft,
  tierWarnings,
  timeOf,
  trackOf,
  type Working,
  workingPool,
  workingPreview,
  workingVerbs,
} from "./workings";

/**
 * Where a roll leaves a Working. `spent`: it has no rolls left. `passed`: this roll got it through a gate.
 * `late`: it was revealed after its attempt was over.
 */
const Standing = v.picklist(["wasted", "reached", "spent", "passed", "atGate", "going", "late"]);
type Standing = v.InferOutput<typeof Standing>;

const facts = {
  ...ITEM_FACTS,
  ...POOL_FACTS,
  /** The id of its line in the Working's log. */
  logId: v.string(),
  rollNumber: v.number(),
  attempt: v.optional(v.number()),
  /** The Circle whose gate it must pass, or 0. */
  gate: v.number(),
  /** The rolls that it had left, this one included. */
  left: v.optional(v.number()),
  isLast: v.boolean(),
  reagentsUsed: v.string(),
  standing: v.optional(Standing),
};
type WorkFacts = Parsed<typeof facts>;
type Paying = Choosing<Character, { item: string; pay: string }>;

const addToProgress = defineConsequence(
  (_world, working: Working, roll: WorkFacts, score: Score): Outcome<WorkFacts> => {
    const { logId, rollNumber, gate } = roll;
    if (working.system.state !== "open" || !isSameAttempt(working, roll)) return { facts: { standing: "late" } };
    const [before, net] = [trackOf(working), successesOf(score)];
    const after = advance(before, net, wasGatePassed(working, roll) ? 0 : gate);
    const kept = after ? after.progress - before.progress : 0;
    const logged = setListed(
      working,
      "system.log",
      { id: logId, roll: rollNumber, gate, net, kept, botch: isBotch(score) },
      true,
    );
    if (!after) return { facts: { standing: "wasted" }, changes: [logged, set(working, "system.state", "wasted")] };
    return {
      facts: { standing: standingAfter(after, roll) },
      changes: [
        logged,
        adjust(working, "system.progress", kept),
        adjust(working, "system.opened", after.opened - before.opened),
      ],
    };
  },
);

/** Text, "How Workings Work": one roll of a Working, which is a gate roll when progress has stopped at one. */
export const work = defineAction({
  id: "ancient.work",
  actor: asCharacter,
  choices: {
    item: required(itemChoice()),
    pay: { ...payChoice, when: ({ world }: Choosing) => world.setting(PAID_ROLLS) },
    reagents: { ...reagentsChoice, when: (choosing: Paying) => usesReagents(choosing) },
  },
  facts,
  verdicts: "signed",
  snapshot(situation) {
    const { world, actor, choices } = situation;
    const working = ownItem(actor, "ancientWorking", choices.item);
    checkCanRoll(actor, working);

    const { used, stocked, outcome, attempt } = working.system;
    const [gate, due] = [gateDue(trackOf(working)), setDue(working)];
    const paid = usesReagents(situation) ? useReagents(actor, choices.reagents, termsOfSet(working)) : NO_REAGENTS;
    const mundane = due > 0 ? paid.mundane : 0;
    const left = rollsLeft(actor, working, checklistEarned(working, mundane));
    if (left === 0) refuse("noRolls");
    const pool = workingPool(world, actor, working, gate);
    const roll = { logId: world.newId(), rollNumber: used + 1, attempt, gate, left, isLast: left === 1 };
    return {
      facts: { ...itemFacts(working), ...poolFacts(actor, pool), ...roll, reagentsUsed: paid.reagentsUsed },
      secret: isSecretWorking(working),
      cost: world.setting(PAID_ROLLS) && choices.pay === "willpower" ? ONE_WILLPOWER : undefined,
      spends: [
        ...paid.spends,
        adjust(working, "system.used", 1),
        adjust(working, "system.stocked", due > 0 ? due - stocked : 0),
        adjust(working, "system.mundane", mundane),
      ],
      scores: sorceryScores(actor, working.system.ability),
      builtOn: groundsOf(working, gate),
      warnings: [
        ...reagentWarnings(actor, working, mundane),
        ...tierWarnings(actor, working),
        ...warnIf(outcome === "school" && actor.system.learned, "oncePerStory"),
        ...sorceryWarnings(actor),
      ],
    };
  },
  preview({ world, actor, choices, facts: { name, img, pool, gate, left, reagentsUsed } }) {
    const working = ownItem(actor, "ancientWorking", choices.item);
    const { odds, chart } = workingPreview(world, actor, working, left);
    if (gate > 0) odds.push({ label: localize("odds.wasted"), chance: 1 - chanceOfAtLeast(pool, 1), tone: "bad" });
    return {
      heading: { text: name, img },
      tags: [progressText(working), timeOf(working)],
      odds,
      chart,
      rows: poolRows(pool),
      notes: [reagentsUsed].filter(Boolean),
      warnings: warnIf(gate > 0, "gate"),
    };
  },
  dice: poolDice,
  judge: judgePool,
  resolve: ({ facts, verdict }) => ({ changes: [addToProgress(refTo<Working>(facts.uuid), facts, verdict)] }),
  cardContent(step) {
    const { world, actor } = step;
    const { name, img, rollNumber, gate, reagentsUsed, standing = "going" } = step.facts;
    const gateTag = gate > 0 ? only(thoseWhoKnow(actor), localize(`gates.${gate}`)) : undefined;
    const head = {
      title: name,
      img,
      tags: [localize("rollNumber", { roll: rollNumber }), gateTag],
      offers: offersAfter(world, step.facts),
    };
    const lines = [reagentsUsed, standing === "going" ? "" : localize(`actions.work.${standing}`)].filter(Boolean);
    const loss = { deed: "lost", summary: localize("deeds.wasted", { name: actor.name, working: name }) } as const;
    return only(
      thoseWhoKnow(actor),
      { ...poolContent(step), ...head, lines, ...(standing === "wasted" && loss) },
      { ...head, dice: [] },
    );
  },
});

function checkCanRoll(actor: Character, working: Working): void {
  const { state, checklist, aspect, ability } = working.system;
  const cap = aspectCap(actor, ability);
  if (state !== "open") refuse("notOpen");
  if (!canStart(checklist)) refuse("cannotStart");
  if (aspect > cap) refuse("overCap", { aspect: working.name, cap });
  if (rollsLeft(actor, working) === 0) refuse("noRolls");
}

/** Blind rolls at one gate are all thrown as gate rolls, but those after the one that passes it risk nothing. */
function wasGatePassed({ system: { opened, log } }: Working, { gate, rollNumber }: WorkFacts): boolean {
  const passing = log.findLast((line) => line.gate === gate && line.net > 0);
  return opened >= gate - 1 && passing !== undefined && passing.roll < rollNumber;
}

function isSameAttempt({ system }: Working, { attempt = 0 }: WorkFacts): boolean {
  return system.attempt === attempt;
}

function usesReagents({ world, actor, choices }: Pick<Paying, "world" | "actor" | "choices">): boolean {
  const paysInReagents = world.setting(PAID_ROLLS) && choices.pay === "reagents";
  return paysInReagents || setDue(ownItem(actor, "ancientWorking", choices.item)) > 0;
}

function standingAfter(track: Track, { gate, isLast }: WorkFacts): Standing {
  if (isReached(track)) return "reached";
  if (isLast) return "spent";
  if (gateDue(track) > 0) return "atGate";
  return gate > 0 ? "passed" : "going";
}

function verbAfter(standing: Standing): string {
  if (standing === "reached") return "complete";
  return standing === "wasted" || standing === "spent" ? "restart" : "work";
}

/** What a roll leads to, for as long as that is what its attempt needs. */
function offersAfter(world: World, roll: WorkFacts): Offer[] {
  const [working, verb] = [findItem(world, "ancientWorking", roll.uuid), verbAfter(roll.standing ?? "going")];
  const actor: unknown = working?.actor;
  if (!working || !isCharacter(actor) || !isSameAttempt(working, roll)) return [];
  const action = `ancient.${verb}`;
  const offer = { label: actionName(action), action, choices: { item: roll.uuid }, actor: actor.uuid };
  return workingVerbs(actor, working).includes(verb) ? [offer] : [];
}
