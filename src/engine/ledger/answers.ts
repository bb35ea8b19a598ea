// Takes any number of answers to one card, in as few writes as leave each the outcome that it would have had alone.
import { type Faces, fits } from "../../dice";
import { isWaiting } from "../cards/lapses";
import { type CardRecord, descendantsOf, stepAt } from "../cards/record";
import { actionWithId } from "../games/registry";
import { Refusal } from "../text/refusal";
import type { MessageDoc, UserDoc } from "../world/documents";
import type { World, WritableWorld } from "../world/world";
import { saveCard } from "./card-writer";
import type { SentAnswer } from "./command";
import { carryOutCard } from "./finish";
import { applyAnswer } from "./orders";
import { checkWithinRights } from "./rights";
import { guardedFrom, overriding, StaleRead } from "./stale";
import type { ApplierTab } from "./tab";

/** Leaves the record unsaved, with the plan of the last answers. It refuses only if it can take none. */
export async function applyAnswers(
  tab: ApplierTab,
  card: MessageDoc,
  record: CardRecord,
  answers: readonly SentAnswer[],
  sender: UserDoc,
): Promise<void> {
  const refusals: Refusal[] = [];
  const attempt = async (world: WritableWorld, answer: SentAnswer): Promise<"done" | "stale"> => {
    try {
      const draft = draftFor(record, answer.step);
      await applyAnswer(overriding(tab, { world }), draft, answer, sender);
      if (!card.author?.isGM) checkWithinRights(tab, card.author, draft);
      Object.assign(record, draft, { plan: [...record.plan, ...draft.plan] });
    } catch (error) {
      if (error instanceof StaleRead) return "stale";
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
    }
    return "done";
  };

  const unsorted = placesBeforeLast(tab.world, record, answers);
  for (const answer of answers) {
    const awaited = record.plan.filter(({ entry }) => !unsorted.has(answer) || !entry.doc.startsWith("Combat."));
    const sharesWrite = awaited.length > 0;
    const world = sharesWrite ? throwingOnce(tab.world) : tab.world;
    if ((await attempt(sharesWrite ? guardedFrom(world, awaited) : world, answer)) === "done") continue;
    await saveCard(tab, card, record);
    await carryOutCard(tab, card, record);
    await attempt(world, answer);
  }
  if (refusals[0] && refusals.length === answers.length) throw refusals[0];
}

/** The answers that take a place in a fight, and leave it to a later one to sort them. */
function placesBeforeLast(world: World, record: CardRecord, answers: readonly SentAnswer[]): Set<SentAnswer> {
  const takesPlace = (answer: SentAnswer): boolean => {
    const step = record.steps[answer.step];
    return step !== undefined && actionWithId(step.action).sortsFight === true && isWaiting(world, step);
  };
  return new Set(answers.filter(takesPlace).slice(0, -1));
}

/** A copy to try an answer on. It shares the steps that the answer can't change. */
function draftFor(record: CardRecord, id: number): CardRecord {
  const draft: CardRecord = { ...record, steps: [...record.steps], plan: [] };
  for (const each of [id, ...descendantsOf(record, id)]) draft.steps[each] = structuredClone(stepAt(record, each));
  return draft;
}

/** An answer that is tried again keeps the dice that the applier threw for it. */
function throwingOnce(world: WritableWorld): WritableWorld {
  let faces: Faces | undefined;
  return overriding(world, {
    throwUnseen: async (thrown) =>
      faces && fits(faces, thrown.dice.groups) ? faces : (faces = await world.throwUnseen(thrown)),
  });
}
