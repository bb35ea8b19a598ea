import * as v from "valibot";
import {
  adjust,
  type Choosing,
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
import { sorceryScores } from "../pools/scores";
import { sorceryPool, sorceryWarnings } from "../pools/terms";
import { isBotch, judgePool, POOL_FACTS, poolContent, poolDice, poolFacts, type Score } from "../pools/throwing";
import { NO_REAGENTS, payChoice, reagentsChoice, useReagents } from "../reagents/payment";
import { successesNeeded } from "../spells/rules";
import { endSpell, findSpell, isSecretSpell, ownSpell, spellsOf } from "../spells/spells";
import { localize } from "../strings";
import { takeTurn } from "../turns/turns";
import { shapingOffers, shapingPreview, spellBeingShaped } from "./shaping";

interface Roll {
  score: Score;
  paid: number;
  aim: number | undefined;
}

/** A blind roll can be revealed after its spell has gone. Our ruling: a botch loses the spell. */
function gather(world: World, uuid: string, { score, paid, aim }: Roll): Outcome<{ isLate: boolean }> {
  const spell = findSpell(world, uuid);
  if (!spell || !["shaping", "held"].includes(spell.system.state)) return { facts: { isLate: true } };
  const gains = [
    adjust(spell, "system.successes", score),
    adjust(spell, "system.rolls", 1),
    adjust(spell, "system.paid", paid),
    ...setAll(spell, { aim }),
  ];
  return { facts: { isLate: false }, changes: isBotch(score) ? endSpell(world, spell) : gains };
}

/** Text, "Spells": one roll toward the spell that has been declared. It takes the turn. */
export const shape = defineAction({
  id: "ancient.shape",
  actor: asCharacter,
  choices: {
    item: itemChoice(),
    pay: payChoice,
    reagents: { ...reagentsChoice, when: ({ choices }: Choosing) => choices.pay === "reagents" },
    aim: optional(
      wholeChoice({
        min: 1,
        half: false,
        suggest: ({ world, actor }: Choosing<Character>) => spellsOf(world, actor, "shaping")[0]?.system.aim,
      }),
    ),
  },
  facts: {
    ...ITEM_FACTS,
    ...POOL_FACTS,
    rollNumber: v.number(),
    /** The successes that the spell had before this roll, and those that its Circle needs. */
    gathered: v.number(),
    needed: v.number(),
    reagentsUsed: v.string(),
    isLate: v.optional(v.boolean()),
  },
  verdicts: "signed",
  refunds: true,
  snapshot({ world, actor, choices: { item, pay, reagents } }) {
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
        reagentsUsed,
      },
      scores: sorceryScores(actor, spell.system.ability),
      secret: isSecretSpell(world, spell),
      cost: pay === "willpower" ? ONE_WILLPOWER : undefined,
      spends: [...spends, ...turn.spends],
      warnings: [...sorceryWarnings(actor), ...turn.warnings],
    };
  },
  preview({ world, actor, choices, facts }) {
    const { aim, circle, successes, rolls } = ownSpell(world, actor, choices.item).system;
    return {
      ...shapingPreview(actor, facts.pool, { aim: choices.aim ?? aim, circle, successes, rolls }),
      heading: { text: facts.name, img: facts.img },
      tags: [localize("actions.shape.gathered", { successes })],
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
    const head = { title: facts.name, img: facts.img, tags: [localize("rollNumber", { roll: facts.rollNumber })] };
    if (facts.isLate) return { ...head, dice: [], lines: [localize("actions.shape.late")] };
    if (isBotch(verdict)) {
      const summary = localize("deeds.botched", { name: actor.name, spell: facts.name });
      return { ...poolContent(step), ...head, lines: [localize("actions.shape.lost")], deed: "lost", summary };
    }

    const offers = shapingOffers(world, actor, facts.uuid, { canRelease: facts.gathered + verdict >= facts.needed });
    return only(
      thoseWhoKnow(actor),
      { ...poolContent(step), ...head, lines: [facts.reagentsUsed].filter(Boolean), offers },
      { ...head, dice: [], lines: [localize("actions.shape.unseen")], offers },
    );
  },
});
