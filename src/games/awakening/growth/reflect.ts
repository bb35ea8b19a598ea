import * as v from "valibot";
import {
  adjust,
  basis,
  type Change,
  type Chosen,
  defineAction,
  formatList,
  isDead,
  itemsOf,
  type Judged,
  logGrowth,
  manyOfChoice,
  type Offer,
  onLanding,
  set,
  setListed,
  signed,
  storedNumber,
  textChoice,
  wholeChoice,
  withoutControl,
} from "../../../engine";
import { asNeonate, deathWarnings, isNeonate, type Neonate } from "../characters";
import { CHAPTER, currentChapter } from "../chronicle/chronicle";
import { chapterPage } from "../chronicle/pages";
import { actionWords, localize, localizeShared, refuse, refuseShared, told, typedLines } from "../strings";
import { deckAndChronicle } from "../tarot/deck";
import { checkPoints, gainLines, gainPhrases, pointChoices, pointFields, spendPoints } from "./points";
import { QUESTIONS, XP_PER_POINT, xpLeft } from "./rules";

const choices = {
  ...pointChoices,
  chapter: withoutControl(wholeChoice({ suggest: ({ world }) => currentChapter(world) - 1 })),
  yes: manyOfChoice(QUESTIONS, { labels: "xp" }),
  priorities: textChoice({ long: true }),
};
type Answers = Chosen<typeof choices>;
/** Its verdict is the XP that was earned. */
type Reflection = Judged<Neonate, Answers, { carried: number }, number>;

const LOOKED_BACK_ON = "system.lookedBackOn";

function hasLookedBack(actor: Neonate, chapter: number): boolean {
  return actor.system.lookedBackOn.includes(chapter);
}

/** A story that has been started again has a new Chapter of the same number. */
export function allowLookingBack(actor: Neonate, chapter: number): Change {
  return setListed(actor, LOOKED_BACK_ON, chapter, false);
}

/** It gets a card of its own, so that it can be undone or overruled by itself. */
export function lookBackOffers(actor: unknown, chapter: number): Offer[] {
  if (!isNeonate(actor) || isDead(actor) || hasLookedBack(actor, chapter)) return [];
  const label = localize("actions.reflect.begin");
  return [{ label, action: "awakening.reflect", choices: { chapter }, actor: actor.uuid }];
}

function earnedBy({ yes }: Answers): number {
  return new Set(yes).size;
}

/** If the Worldkeeper allows less XP, the last points go unbought. */
function bought({ choices: answers, facts, verdict }: Reflection): Answers {
  return { ...answers, points: answers.points.slice(0, Math.floor((facts.carried + verdict) / XP_PER_POINT)) };
}

function gainsOf(step: Reflection): string {
  return formatList([localize("log.xp", { by: signed(step.verdict) }), ...gainPhrases(bought(step))]);
}

/** Text, "Neonate Progression and Attributes": the six questions, and what their answers buy. */
export const reflect = defineAction({
  id: "awakening.reflect",
  passive: true,
  wide: true,
  actor: asNeonate,
  choices,
  facts: { carried: v.number() },
  verdicts: "number",
  form: ({ choices: answers }) => ["yes", ...pointFields(answers), "priorities"],
  prerequisites: deckAndChronicle,

  suggest({ world, actor, choices: { chapter = currentChapter(world) - 1 } }) {
    const hasChannelled = itemsOf(actor, "awakeningSpell").some(({ system }) => system.channelledIn === chapter);
    // The first question is whether they took part, and the second whether they cast anything new.
    return { yes: QUESTIONS.slice(0, hasChannelled ? 2 : 1), priorities: actor.system.priorities };
  },

  snapshot({ world, actor, choices: answers }) {
    const { chapter, points } = answers;
    if (chapter < 1 || chapter >= currentChapter(world)) refuse("chapterOpen");
    if (hasLookedBack(actor, chapter)) refuse("lookedBack", { chapter });
    if (new Set(points).size < points.length) refuse("stacked");
    const [carried, earned] = [storedNumber(actor, "system.xp"), earnedBy(answers)];
    if (xpLeft(carried, earned, points.length) < 0) {
      const amount = XP_PER_POINT * points.length;
      refuseShared("refusals.cannotPay", { label: localize("values.xp"), amount, has: carried + earned });
    }
    const page = chapterPage(world, chapter);
    const spendsCarried = carried > 0 && points.length > 0;
    return {
      facts: { carried },
      spends: [setListed(actor, LOOKED_BACK_ON, chapter, true)],
      builtOn: [page ? basis(page) : CHAPTER, ...(spendsCarried ? [basis(actor, "system.xp")] : [])],
      warnings: [...deathWarnings(actor), ...checkPoints(actor, answers)],
    };
  },

  preview({ choices: answers, facts: { carried } }) {
    const [earned, spent] = [earnedBy(answers), XP_PER_POINT * answers.points.length];
    const left = xpLeft(carried, earned, answers.points.length);
    return {
      rows: Object.entries({ carried, earned, spent, left }).map(([key, amount]) => {
        return { label: localize(`actions.reflect.${key}`), text: String(amount) };
      }),
      notes: [localize("actions.reflect.note", { points: Math.floor(left / XP_PER_POINT) })],
    };
  },

  judge: ({ choices: answers }) => earnedBy(answers),

  resolve(step) {
    const { actor, verdict } = step;
    const answers = bought(step);
    const { chapter, points, priorities } = answers;
    const line = localize("log.chapter", { chapter, gains: gainsOf(step) });
    return {
      changes: [
        ...spendPoints(actor, answers),
        adjust(actor, "system.xp", xpLeft(0, verdict, points.length)),
        set(actor, "system.priorities", priorities),
        onLanding((world) => ({ changes: [logGrowth(world, actor, line)] })),
      ],
    };
  },

  // Version 0.1.0 asked for it on the card of Chapter End.
  prompt: () => ({
    text: localize("actions.reflect.name"),
    answers: [{ label: localize("actions.reflect.begin"), opensDialog: true }],
  }),
  lapses({ actor, choices: { chapter } }) {
    if (isDead(actor)) return localizeShared("lapses.dead");
    return hasLookedBack(actor, chapter) ? localize("refusals.lookedBack", { chapter }) : undefined;
  },

  cardContent(step) {
    const { chapter, yes, priorities } = step.choices;
    const ticked = QUESTIONS.filter((question) => yes.includes(question));
    const values = { name: step.actor.name, chapter, gains: gainsOf(step), priorities };
    return {
      ...actionWords("reflect", { earned: step.verdict }),
      tags: [localize("chapter", { chapter })],
      rows: ticked.map((question) => ({ label: localize(`xp.${question}`), text: localize("actions.reflect.yes") })),
      lines: gainLines(bought(step)),
      quote: typedLines(priorities),
      ...told("learned", priorities ? "resolved" : "lookedBack", values),
    };
  },
});
