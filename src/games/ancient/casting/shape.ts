import * as v from "valibot";
import {
  adjust,
  type Choosing,
  dataChoice,
  defineAction,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  onLanding,
  only,
  optional,
  type Outcome,
  setAll,
  thoseWhoKnow,
  wholeChoice,
  type World,
} from "../../../engine";
import { asCharacter, type Character, ONE_WILLPOWER } from "../characters";
import { poolRows } from "../pools/pool";
import { sorceryScores } from "../pools/scores";
import { sorceryPool, sorceryWarnings } from "../pools/terms";
import { isBotch, judgePool, POOL_FACTS, poolContent, poolDice, poolFacts, type Score } from "../pools/throwing";
import { NO_REAGENTS, payChoice, reagentsChoice, useReagents } from "../reagents/payment";
import { boughtRows } from "../spells/aspects";
import { successesNeeded } from "../spells/rules";
import { endSpell, findSpell, isSecretSpell, ownSpell, spellsOf } from "../spells/spells";
import { localize } from "../strings";
import { takeTurn } from "../turns/turns";
import { goalOf, hasIntent } from "./intent";
import { intentOffers, shapingOffers } from "./offers";
import { shapingPreview, spellBeingShaped } from "./shaping";

interface Roll {
  score: Score;
  paid: number;
  aim: number | undefined;
}

/** A blind roll can be revealed after its spell has gone. Our ruling: a botch loses the spell. */
function gather(
  world: World,
  uuid: string,
  { score, paid, aim }: Roll,
): Outcome<{ isLate: boolean; gathered: number; rolls: number }> {
  const spell = findSpell(world, uuid);
  if (!spell || !["shaping", "held"].includes(spell.system.state)) return { facts: { isLate: true } };
  const gains = [
    adjust(spell, "system.successes", score),
    adjust(spell, "system.rolls", 1),
    adjust(spell, "system.paid", paid),
    ...setAll(spell, { aim }),
  ];
  // Other rolls may have landed since this one was thrown.
  const { successes: gathered, rolls } = spell.system;
  return {
    facts: { isLate: false, gathered, rolls: rolls + 1 },
    changes: isBotch(score) ? endSpell(world, spell) : gains,
  };
}

function progressLines(successes: number, rolls: number, goal: { successes: number; rolls: number }): string[] {
  const spare = successes - goal.successes;
  const gathered = localize("actions.shape.gathered", { successes, goal: goal.successes });
  if (spare < 0) return [gathered];
  if (rolls < goal.rolls) return [gathered, localize("actions.shape.tooSoon", { count: goal.rolls - rolls })];
  return [spare > 0 ? localize("actions.shape.spare", { count: spare }) : localize("actions.shape.enough")];
}

/** Text, "Spells": one roll toward the spell that has been declared. It takes the turn. */
export const shape = defineAction({
  id: "ancient.shape",
  actor: asCharacter,
  choices: {
    item: itemChoice(),
    /** It is a row of the card that began the spell, and no more private than that is. */
    isOpening: dataChoice(v.optional(v.boolean())),
    pay: payChoice,
    reagents: { ...reagentsChoice, when: ({ choices }: Choosing) => choices.pay === "reagents" },
    aim: optional(
      wholeChoice({
        min: 1,
        half: false,
        when: ({ world, actor }: Choosing<Character>) => !spellsOf(world, actor, "shaping").some(hasIntent),
        suggest: ({ world, actor }: Choosing<Character>) => spellsOf(world, actor, "shaping").map(goalOf)[0],
      }),
    ),
  },
  facts: {
    ...ITEM_FACTS,
    ...POOL_FACTS,
    rollNumber: v.number(),
    /** The rolls that the spell had once this one landed. */
    rolls: v.optional(v.number()),
    /** The successes that the spell had before this roll, and those that its Circle needs. */
    gathered: v.number(),
    needed: v.number(),
    /** The successes and the rolls that it takes to do what was asked of it, if anything was. */
    goal: v.optional(v.object({ successes: v.number(), rolls: v.number() })),
    reagentsUsed: v.string(),
    isLate: v.optional(v.boolean()),
  },
  verdicts: "signed",
  refunds: true,
  lapses({ world, actor, choices }) {
    spellBeingShaped(world, actor, choices.item);
    return undefined;
  },
  snapshot({ world, actor, choices: { item, pay, reagents, isOpening } }) {
    const spell = spellBeingShaped(world, actor, item);
    const { circle, successes, rolls } = spell.system;
    const turn = takeTurn(world, actor);
    const { spends, reagentsUsed } = pay === "reagents" ? useReagents(actor, reagents, { circle: 0 }) : NO_REAGENTS;
    return {
      facts: {
        ...itemFacts(spell),
        ...poolFacts(actor, sorceryPool(world, actor, spell.system)),
        rollNumber: rolls + 1,
        gathered: successes,
        needed: successesNeeded(circle),
        ...(hasIntent(spell) && { goal: { successes: goalOf(spell), rolls: circle } }),
        reagentsUsed,
      },
      scores: sorceryScores(actor, spell.system.ability),
      secret: !isOpening && isSecretSpell(world, spell),
      cost: pay === "willpower" ? ONE_WILLPOWER : undefined,
      spends: [...spends, ...turn.spends],
      warnings: [...sorceryWarnings(actor), ...turn.warnings],
    };
  },
  preview({ world, actor, choices, facts }) {
    const spell = ownSpell(world, actor, choices.item);
    const { circle, successes, rolls, intent } = spell.system;
    const aim = hasIntent(spell) ? goalOf(spell) : (choices.aim ?? goalOf(spell));
    return {
      ...shapingPreview(actor, facts.pool, { aim, circle, successes, rolls }),
      heading: { text: facts.name, img: facts.img },
      tags: [localize("actions.shape.gathered", { successes, goal: Math.max(aim, facts.needed) })],
      rows: [...boughtRows(intent.rows), ...poolRows(facts.pool)],
      notes: [facts.reagentsUsed].filter(Boolean),
    };
  },
  dice: poolDice,
  judge: judgePool,
  resolve({ choices: { aim }, facts, verdict, paid = 0 }) {
    const roll = { score: verdict, paid, aim };
    return { changes: [onLanding((world) => gather(world, facts.uuid, roll))] };
  },
  cardContent(step) {
    const { world, actor, facts, verdict } = step;
    const nth = localize("rollNumber", { roll: facts.rollNumber });
    // The first roll is a row of the cast's card, which names the spell already.
    const head = { title: facts.goal && facts.rollNumber === 1 ? nth : facts.name, img: facts.img, tags: [nth] };
    if (facts.isLate) return { ...head, dice: [], lines: [localize("actions.shape.late")] };
    if (isBotch(verdict)) {
      const summary = localize("deeds.botched", { name: actor.name, spell: facts.name });
      return { ...poolContent(step), ...head, lines: [localize("actions.shape.lost")], deed: "lost", summary };
    }

    const { goal, uuid, rolls = facts.rollNumber } = facts;
    const total = facts.gathered + verdict;
    const offers = goal
      ? intentOffers(world, uuid, rolls, total >= goal.successes && rolls >= goal.rolls)
      : shapingOffers(world, actor, uuid, { canRelease: total >= facts.needed });
    const lines = [facts.reagentsUsed, ...(goal ? progressLines(total, rolls, goal) : [])].filter(Boolean);
    return only(
      thoseWhoKnow(actor),
      { ...poolContent(step), ...head, lines, offers },
      { ...head, dice: [], lines: [localize("actions.shape.unseen")], offers },
    );
  },
});
