// Turns a card's record into the context for `core/card`, for the user who is looking.
import { textKey } from "../actions/action";
import { actionNamed } from "../game";
import { isHeld } from "../ledger/steps";
import { findActor, findItem } from "../lookup";
import { publicImage } from "../public-face";
import { type DieView, dieView } from "../rolls/die";
import { enrich } from "../templates";
import { listed, percent, t } from "../text";
import { isAbout, isPrivate, isVeiled, mayAnswer, mayReveal, maySee, mayUndo } from "./audience";
import { changeChips, isInsider, missedNames } from "./changes-view";
import { mayTakeUp } from "./offer";
import { overrulableSteps } from "./overrule";
import { type CardRecord, type Step, stepAt } from "./record";
import { npcRequests, promptFor } from "./requests";
import { type Story, tellStep } from "./story";

export async function cardView(record: CardRecord): Promise<object> {
  if (isVeiled(game.user, record)) return veiledView(record);
  const [opening] = record.steps;
  const story = tellStep(opening, isInsider(opening));
  const actor = findActor(opening.actor);
  const live = !record.undoneBy;
  const missed = missedNames(record);
  return {
    title: story.title,
    img: story.img ?? (actor && publicImage(actor)),
    tags: story.tags,
    about: await description(story.about),
    privacy:
      isPrivate(record) &&
      t(`card.modes.${record.secret && record.mode !== "blind" ? "secret" : record.mode}`, { name: opening.name }),
    steps: inStoryOrder(record, 0)
      .filter((id) => maySee(game.user, stepAt(record, id)))
      .map((id) => stepView(record, stepAt(record, id), id)),
    undone: !live && record.plan.length === 0 && t("card.undoneBy", { name: record.undoneBy }),
    missed: missed.length > 0 && t("card.missed", { names: listed(missed) }),
    canUndo: live && mayUndo(game.user, record),
    canOverrule: live && game.user.isGM && overrulableSteps(record).length > 0,
    canReveal: live && mayReveal(game.user, record),
    canRollForNpcs: live && game.user.isGM && npcRequests(record).length > 1,
  };
}

function veiledView(record: CardRecord): object {
  const own = inStoryOrder(record, 0).filter((id) => isAbout(game.user, stepAt(record, id)));
  return {
    title: t("card.veiled"),
    steps: own.map((id) => stepView(record, stepAt(record, id), id)),
    undone: record.undoneBy && t("card.withdrawn"),
  };
}

/** The ids of a step and all that still follows from it, each straight after its cause. */
function inStoryOrder(record: CardRecord, id: number): number[] {
  const follows = (step: Step, index: number): boolean =>
    index > id && (step.parent ?? 0) === id && step.state !== "void";
  return [id, ...record.steps.flatMap((step, index) => (follows(step, index) ? inStoryOrder(record, index) : []))];
}

async function description(uuid: string | undefined): Promise<string | undefined> {
  const item = findItem(uuid);
  const system: unknown = item?.system;
  const html = typeof system === "object" && system !== null && "description" in system && system.description;
  return typeof html === "string" && html ? enrich(html, { secrets: false, relativeTo: item ?? undefined }) : undefined;
}

function stepView(record: CardRecord, step: Step, id: number): object {
  const isFollowUp = id > 0;
  // A follow-up of the actor's own goes without their name, which heads the card.
  const base = { id, isFollowUp, name: isFollowUp && step.actor !== record.steps[0].actor && step.name };
  if (step.state === "open" || step.state === "skipped") return { ...base, ...requestView(record, step) };

  const held = step.state === "thrown" && isHeld(record, step);
  const story = tellStep(step, isInsider(step));
  const chips = changeChips(step, { costOnly: held });
  if (held && !game.user.isGM) return { ...base, title: story.title, chips, status: t("card.hidden") };
  const { rows = [], lines = [] } = story;
  const dice = story.dice ?? diceOf(step, story);
  const standing = held || record.undoneBy ? [] : (story.offers ?? []);
  const offers = standing.flatMap((offer, index) => (mayTakeUp(offer) ? [{ ...offer, index }] : []));
  const parts = [dice, rows, lines, chips, offers, story.quote ?? []];
  const isBare = parts.every(({ length }) => length === 0) && !story.result && !story.custom;
  return {
    ...base,
    ...story,
    isEmpty: isBare && !isFollowUp && !step.overruled,
    offers,
    dice,
    chips,
    status: held && t("card.held"),
    overruled:
      step.overruled?.length && t("card.overruled", { parts: listed(step.overruled.map((p) => t(`card.parts.${p}`))) }),
  };
}

function diceOf({ sides = [], faces = [] }: Step, { mark }: Story): DieView[] {
  return faces.flatMap((group, index) => group.map((face) => dieView(sides[index] ?? 0, face, mark)));
}

function requestView(record: CardRecord, step: Step): object {
  const prompt = promptFor(step);
  const title = prompt?.text ?? t(`${textKey(step.action)}.name`);
  if (step.state === "skipped") return { title, status: t("card.skipped") };
  if (record.undoneBy) return { title, status: t("card.withdrawn") };
  const mine = prompt && mayAnswer(game.user, step);
  return {
    title,
    isOpen: true,
    action: step.action,
    status: !mine && t(actionNamed(step.action).gmOnly ? "card.waitingForGm" : "card.waiting"),
    answers:
      mine && prompt.answers.map(({ label, chance }) => ({ label, odds: chance !== undefined && percent(chance) })),
    canSkip: game.user.isGM,
    canAmend: game.user.isGM && prompt && "amend" in actionNamed(step.action),
  };
}
